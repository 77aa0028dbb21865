; The signs and special cases of C's pow, for floats, halves and integer powers.

; RUN: %run_everywhere %s | FileCheck --match-full-lines %s

; KERNEL: floats --block=11 --arg=inout:f32:-2,-2,-2,-0,-0,-inf,-inf,-1,-1,nan,1 --arg=in:f32:-3,0.5,1e10,-1,0.5,3,0.5,inf,nan,0,nan
; CHECK: floats: -0.125 nan inf -inf 0 -inf inf 1 nan 1 1
define amdgpu_kernel void @floats(ptr addrspace(1) %bases, ptr addrspace(1) %powers) {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %base = getelementptr float, ptr addrspace(1) %bases, i32 %lane
  %power = getelementptr float, ptr addrspace(1) %powers, i32 %lane
  %x = load float, ptr addrspace(1) %base
  %y = load float, ptr addrspace(1) %power
  %result = call float @llvm.pow(float %x, float %y)
  store float %result, ptr addrspace(1) %base
  ret void
}

; KERNEL: denormal --block=2 --arg=inout:f32:7.17464814e-43,2 --arg=in:f32:0.5,-140
; CHECK: denormal: 8.4703295e-22 7.17e-43
define amdgpu_kernel void @denormal(ptr addrspace(1) %bases, ptr addrspace(1) %powers) {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %base = getelementptr float, ptr addrspace(1) %bases, i32 %lane
  %power = getelementptr float, ptr addrspace(1) %powers, i32 %lane
  %x = load float, ptr addrspace(1) %base
  %y = load float, ptr addrspace(1) %power
  %result = call float @llvm.pow(float %x, float %y)
  store float %result, ptr addrspace(1) %base
  ret void
}

; KERNEL: halves --block=3 --arg=inout:f16:-2,-2,-4 --arg=in:f16:3,-2,0.5
; CHECK: halves: -8 0.25 nan
define amdgpu_kernel void @halves(ptr addrspace(1) %bases, ptr addrspace(1) %powers) {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %base = getelementptr half, ptr addrspace(1) %bases, i32 %lane
  %power = getelementptr half, ptr addrspace(1) %powers, i32 %lane
  %x = load half, ptr addrspace(1) %base
  %y = load half, ptr addrspace(1) %power
  %result = call half @llvm.pow(half %x, half %y)
  store half %result, ptr addrspace(1) %base
  ret void
}

; KERNEL: integers --block=4 --arg=inout:f32:-2,-2,-1,-1 --arg=in:i32:3,-2,16777217,0
; CHECK: integers: -8 0.25 -1 1
define amdgpu_kernel void @integers(ptr addrspace(1) %bases, ptr addrspace(1) %powers) {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %base = getelementptr float, ptr addrspace(1) %bases, i32 %lane
  %power = getelementptr i32, ptr addrspace(1) %powers, i32 %lane
  %x = load float, ptr addrspace(1) %base
  %y = load i32, ptr addrspace(1) %power
  %result = call float @llvm.powi(float %x, i32 %y)
  store float %result, ptr addrspace(1) %base
  ret void
}
