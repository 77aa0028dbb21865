; A 64-bit absolute address is a literal only where all of it fits.
; RUN: llc -mtriple=amdgcn-amd-amdpal -mcpu=gfx1250 -global-isel=0 < %s | FileCheck %s
; RUN: llc -mtriple=amdgcn-amd-amdpal -mcpu=gfx1250 -global-isel=1 < %s | FileCheck %s

@table = external addrspace(1) global i32

; CHECK-LABEL: {{^}}high_word:
; CHECK: s_mov_b64 s[{{[0-9]+}}:[[HIGH:[0-9]+]]], table@abs64
; CHECK: v_xor_b32{{.*}} s[[HIGH]]
define i32 @high_word(i32 %x) {
  %address = ptrtoint ptr addrspace(1) @table to i64
  %shifted = lshr i64 %address, 32
  %high = trunc i64 %shifted to i32
  %r = xor i32 %x, %high
  ret i32 %r
}

; CHECK-LABEL: {{^}}element:
; CHECK: {{[sv]_mov_b64(_e32)?}} [[BASE:[sv]\[[0-9:]+\]]], table@abs64
; CHECK: v_lshl_add_u64 {{.*}}, 2, [[BASE]]
define ptr addrspace(1) @element(i64 %i) {
  %p = getelementptr i32, ptr addrspace(1) @table, i64 %i
  ret ptr addrspace(1) %p
}
