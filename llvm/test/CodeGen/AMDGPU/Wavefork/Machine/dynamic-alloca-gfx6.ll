; The loop that finds the largest size in the wave needs no 64-bit compare.

; RUN: llc -mtriple=amdgcn-mesa-mesa3d -mcpu=gfx600 -verify-machineinstrs -global-isel=0 < %s | FileCheck %s
; RUN: llc -mtriple=amdgcn-mesa-mesa3d -mcpu=gfx700 -verify-machineinstrs -global-isel=1 < %s | FileCheck %s

; CHECK-LABEL: divergent_size:
; CHECK: s_bitset0_b64 [[LANES:s\[[0-9:]+\]]],
; CHECK: s_or_b64 s[{{[0-9:]+}}], [[LANES]], 0
; CHECK-NEXT: s_cbranch_scc1
define void @divergent_size(i32 %n) {
  %p = alloca i32, i32 %n, addrspace(5)
  store volatile i32 0, ptr addrspace(5) %p
  ret void
}
