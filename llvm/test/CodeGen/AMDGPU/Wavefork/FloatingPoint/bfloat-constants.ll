; A bfloat constant is the source of a mixed-precision or a scalar operation, and a
; float whose bits are those of the half 1.0 stays tiny.

; RUN: %run_everywhere %s | FileCheck --match-full-lines %s

; KERNEL: mixed --arg=inout:u32:0x4040
; CHECK: mixed: [[#0x40e00000]]
define amdgpu_kernel void @mixed(ptr addrspace(1) %data) {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %at = getelementptr i32, ptr addrspace(1) %data, i32 %lane
  %x = load bfloat, ptr addrspace(1) %at
  %wide = fpext bfloat %x to float
  %result = call float @llvm.fma(float %wide, float 2.0, float 1.0)
  store float %result, ptr addrspace(1) %at
  ret void
}

; KERNEL: scalar --arg=inout:u16:0x4040
; CHECK: scalar: [[#0x40e0]]
define amdgpu_kernel void @scalar(ptr addrspace(1) %data) {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %at = getelementptr bfloat, ptr addrspace(1) %data, i32 %lane
  %x = load bfloat, ptr addrspace(1) %at
  %result = call bfloat @llvm.fma(bfloat %x, bfloat 2.0, bfloat 1.0)
  store bfloat %result, ptr addrspace(1) %at
  ret void
}

; KERNEL: one_half --arg=inout:u16:0x4040,0x4040
; CHECK: one_half: [[#0x4080]] [[#0x4040]]
define amdgpu_kernel void @one_half(ptr addrspace(1) %data) {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %at = getelementptr <2 x bfloat>, ptr addrspace(1) %data, i32 %lane
  %x = load <2 x bfloat>, ptr addrspace(1) %at
  %result = fadd <2 x bfloat> %x, <bfloat 1.0, bfloat 0.0>
  store <2 x bfloat> %result, ptr addrspace(1) %at
  ret void
}

; KERNEL: tiny --arg=inout:u32:0
; CHECK: tiny: [[#0x3c00]]
define amdgpu_kernel void @tiny(ptr addrspace(1) %data) {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %at = getelementptr i32, ptr addrspace(1) %data, i32 %lane
  %x = load half, ptr addrspace(1) %at
  %wide = fpext half %x to float
  %result = call float @llvm.fma(float %wide, float %wide, float bitcast (i32 15360 to float))
  store float %result, ptr addrspace(1) %at
  ret void
}
