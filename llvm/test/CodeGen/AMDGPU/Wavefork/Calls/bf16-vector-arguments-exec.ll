; Vectors of bf16 are packed in arguments and results. The callees and the
; first caller only move them, so GlobalISel compiles those itself.

; RUN: %run_everywhere %s | FileCheck --match-full-lines %s

define internal { <4 x bfloat> } @rotate({ <3 x bfloat> } %s) noinline norecurse nounwind {
  %v = extractvalue { <3 x bfloat> } %s, 0
  %w = shufflevector <3 x bfloat> %v, <3 x bfloat> splat (bfloat 1.0), <4 x i32> <i32 2, i32 0, i32 1, i32 3>
  %r = insertvalue { <4 x bfloat> } poison, <4 x bfloat> %w, 0
  ret { <4 x bfloat> } %r
}

; KERNEL: in_struct --arg=inout:u16:1,2,3,4
; CHECK: in_struct: 3 1 2 16256
define amdgpu_kernel void @in_struct(ptr addrspace(1) %p) {
  %s = load { <3 x bfloat> }, ptr addrspace(1) %p
  %r = call { <4 x bfloat> } @rotate({ <3 x bfloat> } %s)
  store { <4 x bfloat> } %r, ptr addrspace(1) %p
  ret void
}
