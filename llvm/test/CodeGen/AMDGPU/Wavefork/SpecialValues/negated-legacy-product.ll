; The negation of a legacy product with a zero is -0.

; RUN: %run_everywhere %s | FileCheck --match-full-lines %s
; GPUS: gfx9.*|gfx1[01].*|gfx1201

; KERNEL: k --arg=out:u32:1 --arg=in:f32:0 --arg=f32:3
; CHECK: k: 2147483648
define amdgpu_kernel void @k(ptr addrspace(1) %out, ptr addrspace(1) %in, float %y) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %p = getelementptr float, ptr addrspace(1) %in, i32 %id
  %x = load float, ptr addrspace(1) %p
  %product = call float @llvm.amdgcn.fmul.legacy(float %x, float %y)
  %r = fneg float %product
  store float %r, ptr addrspace(1) %out
  ret void
}
