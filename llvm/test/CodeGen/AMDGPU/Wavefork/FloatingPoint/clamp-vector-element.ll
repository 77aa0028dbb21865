; A clamp of a vector element applies to that element.

; RUN: %run_everywhere %s | FileCheck --match-full-lines --check-prefix=EXEC %s

; KERNEL: second_element --arg=inout:f32:0.25,0.75
; EXEC: second_element: 0.75 0.75
define amdgpu_kernel void @second_element(ptr addrspace(1) %p) {
  %v = load volatile <2 x float>, ptr addrspace(1) %p
  %x = extractelement <2 x float> %v, i32 1
  %r = call nnan float @llvm.amdgcn.fmed3.f32(float %x, float 0.0, float 1.0)
  store float %r, ptr addrspace(1) %p
  ret void
}
