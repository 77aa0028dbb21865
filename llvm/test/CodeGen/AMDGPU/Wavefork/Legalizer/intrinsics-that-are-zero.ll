; A counter that the GPU lacks is 0, and so is the offset of the dynamic area.

; RUN: llc -global-isel -mtriple=amdgcn-amd-amdhsa -mcpu=gfx700 -verify-machineinstrs < %s | FileCheck --check-prefixes=CHECK,GFX7 %s
; RUN: llc -global-isel -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -verify-machineinstrs < %s | FileCheck --check-prefixes=CHECK,GFX9 %s

; CHECK-LABEL: steady_counter:
; GFX7-DAG: v_mov_b32_e32 v0, 0
; GFX7-DAG: v_mov_b32_e32 v1, 0
; GFX9: s_memrealtime
define i64 @steady_counter() {
  %time = call i64 @llvm.readsteadycounter()
  ret i64 %time
}

; CHECK-LABEL: dynamic_area_offset:
; CHECK: v_mov_b32_e32 v0, 0
define i32 @dynamic_area_offset() {
  %offset = call i32 @llvm.get.dynamic.area.offset()
  ret i32 %offset
}
