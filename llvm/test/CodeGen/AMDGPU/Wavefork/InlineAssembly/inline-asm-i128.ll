; Inline assembly takes i128 in registers in both selectors.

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
