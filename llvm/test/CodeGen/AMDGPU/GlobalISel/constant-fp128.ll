; An fp128 constant is an integer with the same bits.

; RUN: llc -global-isel -mtriple=amdgcn -mcpu=gfx900 -verify-machineinstrs < %s | FileCheck %s

; CHECK-LABEL: minus_two_and_a_bit:
; CHECK-DAG: v_mov_b32_e32 v0, 1
; CHECK-DAG: v_mov_b32_e32 v1, 0
; CHECK-DAG: v_mov_b32_e32 v2, 0
; CHECK-DAG: v_mov_b32_e32 v3, -2.0
define fp128 @minus_two_and_a_bit() {
  ret fp128 0xL0000000000000001C000000000000000
}
