; DPP is not combined into an opcode with reversed sources, for which hardware
; is reported to shuffle the other one.

; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -global-isel=0 < %s | FileCheck %s
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -global-isel=1 < %s | FileCheck %s
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -global-isel=0 < %s | FileCheck %s
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -global-isel=1 < %s | FileCheck %s

; CHECK-LABEL: {{^}}sub_by_shuffled:
; CHECK: v_mov_b32_dpp
; CHECK-NOT: _dpp
; CHECK: s_setpc_b64
define i32 @sub_by_shuffled(i32 %a, i32 %b) {
  %shuffled = call i32 @llvm.amdgcn.update.dpp.i32(i32 poison, i32 %b, i32 273, i32 15, i32 15, i1 true)
  %r = sub i32 %a, %shuffled
  ret i32 %r
}

; CHECK-LABEL: {{^}}fsub_by_shuffled:
; CHECK: v_mov_b32_dpp
; CHECK-NOT: _dpp
; CHECK: s_setpc_b64
define float @fsub_by_shuffled(float %a, float %b) {
  %shuffled = call float @llvm.amdgcn.update.dpp.f32(float poison, float %b, i32 273, i32 15, i32 15, i1 true)
  %r = fsub float %a, %shuffled
  ret float %r
}

; CHECK-LABEL: {{^}}shl_by_shuffled:
; CHECK: v_mov_b32_dpp
; CHECK-NOT: _dpp
; CHECK: s_setpc_b64
define i32 @shl_by_shuffled(i32 %a, i32 %b) {
  %shuffled = call i32 @llvm.amdgcn.update.dpp.i32(i32 poison, i32 %b, i32 273, i32 15, i32 15, i1 true)
  %r = shl i32 %a, %shuffled
  ret i32 %r
}

; CHECK-LABEL: {{^}}lshr_by_shuffled:
; CHECK: v_mov_b32_dpp
; CHECK-NOT: _dpp
; CHECK: s_setpc_b64
define i32 @lshr_by_shuffled(i32 %a, i32 %b) {
  %shuffled = call i32 @llvm.amdgcn.update.dpp.i32(i32 poison, i32 %b, i32 273, i32 15, i32 15, i1 true)
  %r = lshr i32 %a, %shuffled
  ret i32 %r
}

; CHECK-LABEL: {{^}}ashr_by_shuffled:
; CHECK: v_mov_b32_dpp
; CHECK-NOT: _dpp
; CHECK: s_setpc_b64
define i32 @ashr_by_shuffled(i32 %a, i32 %b) {
  %shuffled = call i32 @llvm.amdgcn.update.dpp.i32(i32 poison, i32 %b, i32 273, i32 15, i32 15, i1 true)
  %r = ashr i32 %a, %shuffled
  ret i32 %r
}

; CHECK-LABEL: {{^}}sub_from_shuffled:
; CHECK: v_sub_{{(nc_)?}}u32{{(_e64)?}}_dpp v0, v1, v0
define i32 @sub_from_shuffled(i32 %a, i32 %b) {
  %shuffled = call i32 @llvm.amdgcn.update.dpp.i32(i32 poison, i32 %b, i32 273, i32 15, i32 15, i1 true)
  %r = sub i32 %shuffled, %a
  ret i32 %r
}
