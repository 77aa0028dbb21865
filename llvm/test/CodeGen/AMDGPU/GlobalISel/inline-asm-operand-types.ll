; Inline assembly takes i128 in registers, and the target's immediate
; constraints, in both selectors.

; RUN: llc -global-isel=1 -mtriple=amdgcn -mcpu=gfx942 -verify-machineinstrs < %s | FileCheck %s
; RUN: llc -global-isel=1 -mtriple=amdgcn -mcpu=gfx1100 -verify-machineinstrs -O0 < %s | FileCheck %s
; RUN: llc -global-isel=0 -mtriple=amdgcn -mcpu=gfx942 -verify-machineinstrs < %s | FileCheck %s

; CHECK-LABEL: vector_i128:
; CHECK: ; def v[{{0:3|4:7|8:11}}]
; CHECK: ; tied [[TIED:v\[[0-9]+:[0-9]+\]]] [[TIED]]
; CHECK: ; use v[{{0:3|4:7|8:11}}]
define void @vector_i128() {
  %a = call i128 asm sideeffect "; def $0", "=v"()
  %b = call i128 asm sideeffect "; tied $0 $1", "=v,0"(i128 %a)
  %c = add i128 %b, 1
  call void asm sideeffect "; use $0", "v"(i128 %c)
  ret void
}

; CHECK-LABEL: scalar_i128:
; CHECK: ; def s[{{0:3|4:7|8:11}}]
; CHECK: ; use s[8:11]
define void @scalar_i128() {
  %a = call i128 asm sideeffect "; def $0", "=s"()
  call void asm sideeffect "; use $0", "{s[8:11]}"(i128 %a)
  ret void
}

; CHECK-LABEL: immediates:
; CHECK: ; -16 0xffff8000 0x3f800000 0x3c00 0x3c00 0x7fffffff 0xffffffef 0x3f80000000000040 0x123456789
define void @immediates() {
  call void asm sideeffect "; $0 $1 $2 $3 $4 $5 $6 $7 $8", "I,J,A,A,A,B,C,^DA,^DB"(i32 -16, i32 -32768, float 1.0, half 1.0, <2 x half> splat (half 1.0), i64 2147483647, i32 -17, i64 u0x3f80000000000040, i64 u0x123456789)
  ret void
}
