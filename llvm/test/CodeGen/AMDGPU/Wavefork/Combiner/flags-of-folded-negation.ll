; A negation that promises no NaN says nothing to other users of its operand.

; RUN: %run_everywhere %s | FileCheck --match-full-lines %s

; The negation is poison, but it is not chosen.
; KERNEL: other_user --arg=out:i32:2 --arg=in:f32:nan --arg=i32:0
; CHECK: other_user: 0 1
define amdgpu_kernel void @other_user(ptr addrspace(1) %out, ptr addrspace(1) %in, i32 %wanted) {
  %x = load volatile float, ptr addrspace(1) %in
  %product = fmul float %x, 3.0
  %negated = fneg nnan float %product
  %want = icmp ne i32 %wanted, 0
  %chosen = select i1 %want, float %negated, float 0.0
  store volatile float %chosen, ptr addrspace(1) %out
  %least = call float @llvm.minimum.f32(float %product, float 1.0)
  %nan = fcmp uno float %least, 0.0
  %r = zext i1 %nan to i32
  %p = getelementptr i32, ptr addrspace(1) %out, i32 1
  store volatile i32 %r, ptr addrspace(1) %p
  ret void
}

; KERNEL: variable --arg=out:i32:2 --arg=in:f32:nan --arg=i32:0
; CHECK-NEXT: variable: 0 1
define amdgpu_kernel void @variable(ptr addrspace(1) %out, ptr addrspace(1) %in, i32 %wanted) {
  %x = load volatile float, ptr addrspace(1) %in
  %product = fmul float %x, 3.0
  %negated = fneg nnan float %product
  %want = icmp ne i32 %wanted, 0
  %chosen = select i1 %want, float %negated, float 0.0
  store volatile float %chosen, ptr addrspace(1) %out
  %y = uitofp i32 %wanted to float
  %least = call float @llvm.minimum.f32(float %product, float %y)
  %nan = fcmp uno float %least, 0.0
  %r = zext i1 %nan to i32
  %p = getelementptr i32, ptr addrspace(1) %out, i32 1
  store volatile i32 %r, ptr addrspace(1) %p
  ret void
}
