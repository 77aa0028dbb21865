; Truncating a shuffled vector keeps the shuffle.

; RUN: llc -global-isel -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 < %s | FileCheck %s
; RUN: %run_everywhere %s | FileCheck --match-full-lines --check-prefix=EXEC %s

; KERNEL: k --arg=out:u32:2 --arg=in:u64:1,2
; EXEC: k: 2 1
define amdgpu_kernel void @k(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %x = load <2 x i64>, ptr addrspace(1) %in
  %swapped = shufflevector <2 x i64> %x, <2 x i64> poison, <2 x i32> <i32 1, i32 0>
  %r = trunc <2 x i64> %swapped to <2 x i32>
  store <2 x i32> %r, ptr addrspace(1) %out
  ret void
}

; CHECK-LABEL: {{^}}first:
; CHECK: v_mov_b32_e32 v{{[0-9]+}}, v0
define <2 x i32> @first(<2 x i64> %x) {
  %swapped = shufflevector <2 x i64> %x, <2 x i64> poison, <2 x i32> <i32 1, i32 0>
  %r = trunc <2 x i64> %swapped to <2 x i32>
  ret <2 x i32> %r
}
