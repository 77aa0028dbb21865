; A 16-bit value leaves whole wave mode through a complete v_mov_b16.

; RUN: llc -global-isel=0 -mtriple=amdgcn -mcpu=gfx1100 -verify-machineinstrs < %s | FileCheck %s
; RUN: llc -global-isel=1 -mtriple=amdgcn -mcpu=gfx1100 -verify-machineinstrs < %s | FileCheck %s

; CHECK-LABEL: f:
; CHECK: v_add_nc_u16 [[SUM:v[0-9]+\.[lh]]],
; CHECK: s_mov_b32 exec_lo,
; CHECK: v_mov_b16_e{{32|64}} v0.l, [[SUM]]
define i16 @f(i16 %a) {
  %sum = add i16 %a, 1
  %r = call i16 @llvm.amdgcn.strict.wwm(i16 %sum)
  ret i16 %r
}
