; A value that a scalar bit-field extract has given a register class keeps it
; when it is also put into a vector.

; RUN: llc -global-isel -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1030 -verify-machineinstrs %s -o %t.s
; RUN: %run_everywhere %s | FileCheck --match-full-lines %s

; KERNEL: k --arg=out:u64:5 --arg=in:u64:0x12300000000 --arg=u32:2
; CHECK: k: 1 2 1249835483136 4 1164
define amdgpu_kernel void @k(ptr addrspace(1) %out, ptr addrspace(4) %in, i32 %index) {
  %x = load i64, ptr addrspace(4) %in
  %shifted = lshr i64 %x, 30
  %field = and i64 %shifted, 1099511627775
  %small = and i64 %field, 4095
  %last = getelementptr i64, ptr addrspace(1) %out, i32 4
  store i64 %small, ptr addrspace(1) %last
  %vector = insertelement <4 x i64> <i64 1, i64 2, i64 3, i64 4>, i64 %x, i32 %index
  store <4 x i64> %vector, ptr addrspace(1) %out, align 8
  ret void
}
