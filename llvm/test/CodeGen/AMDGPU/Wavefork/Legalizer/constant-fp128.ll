; An fp128 constant is an integer with the same bits.

; RUN: llc -global-isel -mtriple=amdgcn -mcpu=gfx900 -verify-machineinstrs < %s | FileCheck %s

; CHECK-LABEL: minus_two_and_a_bit:
; CHECK-DAG: v_mov_b32_e32 v2, 1
; CHECK-DAG: v_mov_b32_e32 v3, 0
; CHECK-DAG: v_mov_b32_e32 v4, 0
; CHECK-DAG: v_mov_b32_e32 v5, -2.0
; CHECK: global_store_dwordx4 v[0:1], v[2:5], off
define void @minus_two_and_a_bit(ptr addrspace(1) %out) {
  store fp128 0xL0000000000000001C000000000000000, ptr addrspace(1) %out
  ret void
}
