; A half or a bfloat that takes the sign of a double fills 16 bits of a register.

; RUN: %run_everywhere %s | FileCheck --match-full-lines %s

; KERNEL: halves --block=2 --arg=inout:u16:0x4000,0xc200,0x4000,0xc200 --arg=in:f64:-1,2,3,-4
; CHECK: halves: [[#0xc000]] [[#0x4200]] [[#0x4000]] [[#0xc200]]
define amdgpu_kernel void @halves(ptr addrspace(1) %data, ptr addrspace(1) %signs) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %own = getelementptr <2 x half>, ptr addrspace(1) %data, i32 %id
  %own.signs = getelementptr <2 x double>, ptr addrspace(1) %signs, i32 %id
  %x = load <2 x half>, ptr addrspace(1) %own
  %wide = load <2 x double>, ptr addrspace(1) %own.signs
  %x0 = extractelement <2 x half> %x, i32 0
  %x1 = extractelement <2 x half> %x, i32 1
  %wide0 = extractelement <2 x double> %wide, i32 0
  %wide1 = extractelement <2 x double> %wide, i32 1
  %sign0 = fptrunc double %wide0 to half
  %sign1 = fptrunc double %wide1 to half
  %r0 = call half @llvm.copysign(half %x0, half %sign0)
  %r1 = call half @llvm.copysign(half %x1, half %sign1)
  %first = insertelement <2 x half> poison, half %r0, i32 0
  %r = insertelement <2 x half> %first, half %r1, i32 1
  store <2 x half> %r, ptr addrspace(1) %own
  ret void
}

; KERNEL: bfloats --block=2 --arg=inout:u16:0x4000,0xc040 --arg=in:f64:-1,2
; CHECK: bfloats: [[#0xc000]] [[#0x4040]]
define amdgpu_kernel void @bfloats(ptr addrspace(1) %data, ptr addrspace(1) %signs) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %own = getelementptr bfloat, ptr addrspace(1) %data, i32 %id
  %own.sign = getelementptr double, ptr addrspace(1) %signs, i32 %id
  %x = load bfloat, ptr addrspace(1) %own
  %wide = load double, ptr addrspace(1) %own.sign
  %sign = fptrunc double %wide to bfloat
  %r = call bfloat @llvm.copysign(bfloat %x, bfloat %sign)
  store bfloat %r, ptr addrspace(1) %own
  ret void
}
