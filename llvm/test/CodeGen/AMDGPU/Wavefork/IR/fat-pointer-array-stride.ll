; The elements of an array behind a buffer fat pointer lie at their padded
; size.

; RUN: %run_everywhere %s | FileCheck --match-full-lines %s
; GPUS: gfx9.*

; KERNEL: k --arg=out:i32:3 --arg=in:i32:0,1,2,3,4,5,6,7
; CHECK: k: 4 5 6

define amdgpu_kernel void @k(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %buffer = call ptr addrspace(7) @llvm.amdgcn.make.buffer.rsrc.p7.p1(ptr addrspace(1) %in, i16 0, i64 32, i32 159744)
  %pair = load [2 x <3 x i32>], ptr addrspace(7) %buffer
  %second = extractvalue [2 x <3 x i32>] %pair, 1
  store <3 x i32> %second, ptr addrspace(1) %out
  ret void
}
