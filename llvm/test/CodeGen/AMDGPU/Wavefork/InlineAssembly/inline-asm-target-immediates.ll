; Inline assembly takes the target's immediate constraints in both selectors.

; RUN: llc -global-isel=1 -mtriple=amdgcn -mcpu=gfx942 -verify-machineinstrs < %s | FileCheck %s
; RUN: llc -global-isel=1 -mtriple=amdgcn -mcpu=gfx1100 -verify-machineinstrs -O0 < %s | FileCheck %s
; RUN: llc -global-isel=0 -mtriple=amdgcn -mcpu=gfx942 -verify-machineinstrs < %s | FileCheck %s

; CHECK-LABEL: immediates:
; CHECK: ; -16 0xffff8000 0x3f800000 0x3c00 0x3c00 0x7fffffff 0xffffffef 0x3f80000000000040 0x123456789
define void @immediates() {
  call void asm sideeffect "; $0 $1 $2 $3 $4 $5 $6 $7 $8", "I,J,A,A,A,B,C,^DA,^DB"(i32 -16, i32 -32768, float 1.0, half 1.0, <2 x half> splat (half 1.0), i64 2147483647, i32 -17, i64 u0x3f80000000000040, i64 u0x123456789)
  ret void
}
