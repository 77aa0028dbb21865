; The bits of a negated float or half are the source of an integer operation.

; RUN: %run_everywhere %s | FileCheck --match-full-lines %s

; KERNEL: packed --arg=inout:u32:0x00100020
; CHECK: packed: 2148696097
define amdgpu_kernel void @packed(ptr addrspace(1) %data) {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %at = getelementptr i32, ptr addrspace(1) %data, i32 %lane
  %x = load <2 x half>, ptr addrspace(1) %at
  %negated = fneg <2 x half> %x
  %bits = bitcast <2 x half> %negated to <2 x i16>
  %result = add <2 x i16> %bits, <i16 1, i16 2>
  store <2 x i16> %result, ptr addrspace(1) %at
  ret void
}

; KERNEL: minimum --arg=inout:u32:0x20
; CHECK: minimum: 32800
define amdgpu_kernel void @minimum(ptr addrspace(1) %data) {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %at = getelementptr i32, ptr addrspace(1) %data, i32 %lane
  %x = load half, ptr addrspace(1) %at
  %negated = fneg half %x
  %bits = bitcast half %negated to i16
  %result = call i16 @llvm.smin(i16 %bits, i16 5)
  store i16 %result, ptr addrspace(1) %at
  ret void
}

; KERNEL: shift --arg=inout:u32:0x20
; CHECK: shift: 2050
define amdgpu_kernel void @shift(ptr addrspace(1) %data) {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %at = getelementptr i32, ptr addrspace(1) %data, i32 %lane
  %x = load half, ptr addrspace(1) %at
  %negated = fneg half %x
  %bits = bitcast half %negated to i16
  %result = lshr i16 %bits, 4
  store i16 %result, ptr addrspace(1) %at
  ret void
}

; KERNEL: exponent --arg=inout:u32:0x80000002
; CHECK: exponent: 1082130432
define amdgpu_kernel void @exponent(ptr addrspace(1) %data) {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %at = getelementptr i32, ptr addrspace(1) %data, i32 %lane
  %x = load float, ptr addrspace(1) %at
  %negated = fneg float %x
  %bits = bitcast float %negated to i32
  %result = call float @llvm.ldexp(float 1.0, i32 %bits)
  store float %result, ptr addrspace(1) %at
  ret void
}

; KERNEL: unsigned --arg=inout:u32:0x80000002
; CHECK: unsigned: 1073741824
define amdgpu_kernel void @unsigned(ptr addrspace(1) %data) {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %at = getelementptr i32, ptr addrspace(1) %data, i32 %lane
  %x = load float, ptr addrspace(1) %at
  %negated = fneg float %x
  %bits = bitcast float %negated to i32
  %result = uitofp i32 %bits to float
  store float %result, ptr addrspace(1) %at
  ret void
}
