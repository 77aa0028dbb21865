; Operations that SelectionDAG compiles do not abort GlobalISel.

; RUN: llc -global-isel -mtriple=amdgcn-amd-amdhsa -mcpu=gfx700 -verify-machineinstrs < %s | FileCheck --check-prefixes=CHECK,GFX7 %s
; RUN: llc -global-isel -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -verify-machineinstrs < %s | FileCheck --check-prefixes=CHECK,GFX9 %s

; CHECK-LABEL: exchange_flat:
; CHECK: flat_atomic_swap_x2 v[{{[0-9:]+}}], v[{{[0-9:]+}}], v[2:3]
define ptr @exchange_flat(ptr %address, ptr %new) {
  %old = atomicrmw xchg ptr %address, ptr %new seq_cst
  ret ptr %old
}

; CHECK-LABEL: exchange_local:
; CHECK: ds_wrxchg_rtn_b32 v0, v0, v1
define ptr addrspace(5) @exchange_local(ptr addrspace(3) %address, ptr addrspace(5) %new) {
  %old = atomicrmw xchg ptr addrspace(3) %address, ptr addrspace(5) %new monotonic
  ret ptr addrspace(5) %old
}

; CHECK-LABEL: steady_counter:
; GFX7-DAG: v_mov_b32_e32 v0, 0
; GFX7-DAG: v_mov_b32_e32 v1, 0
; GFX9: s_memrealtime
define i64 @steady_counter() {
  %time = call i64 @llvm.readsteadycounter()
  ret i64 %time
}

; CHECK-LABEL: strict_half:
; GFX7-COUNT-2: v_cvt_f32_f16
; GFX7: v_mul_f32
; GFX7: v_cvt_f16_f32
; GFX9: v_mul_f16
define half @strict_half(half %a, half %b) strictfp {
  %r = call half @llvm.experimental.constrained.fmul(half %a, half %b, metadata !"round.dynamic", metadata !"fpexcept.strict") strictfp
  ret half %r
}

; CHECK-LABEL: dynamic_area_offset:
; CHECK: v_mov_b32_e32 v0, 0
define i32 @dynamic_area_offset() {
  %offset = call i32 @llvm.get.dynamic.area.offset()
  ret i32 %offset
}
