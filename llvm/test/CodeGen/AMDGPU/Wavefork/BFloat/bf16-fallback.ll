; Without tuning, a function that computes with bf16 falls back to SelectionDAG,
; unless an abort was asked for. One that only moves bf16 stays, except where
; the calling convention passes it as a float.

; RUN: llc -global-isel -amdgpu-tuning=0 -mtriple=amdgcn -mcpu=gfx950 -verify-machineinstrs < %s 2>%t | FileCheck %s
; RUN: FileCheck --check-prefix=REMARK --implicit-check-not=remark %s < %t
; RUN: llc -global-isel -mtriple=amdgcn -mcpu=gfx700 -verify-machineinstrs < %s 2>%t | FileCheck --check-prefix=GFX7 %s
; RUN: FileCheck --check-prefixes=REMARK,FLOAT --implicit-check-not=remark %s < %t
; RUN: llc -global-isel -global-isel-abort=2 -mtriple=amdgcn -mcpu=gfx700 < %s 2>/dev/null | FileCheck --check-prefix=GFX7 %s
; RUN: llc -global-isel -global-isel-abort=1 -mtriple=amdgcn -mcpu=gfx950 -filetype=null < %s 2>&1 | count 0


; CHECK-LABEL: add:
; CHECK: v_add_f32
; CHECK: v_cvt_pk_bf16_f32
; REMARK: remark: {{.*}}function 'add' falls back to SelectionDAG: GlobalISel cannot express bf16
define bfloat @add(bfloat %a, bfloat %b) {
  %r = fadd bfloat %a, %b
  ret bfloat %r
}

; GFX7-LABEL: one:
; GFX7: v_mov_b32_e32 v0, 1.0
; CHECK-LABEL: one:
; CHECK: v_mov_b32_e32 v0, 0x3f80
; FLOAT: remark: {{.*}}function 'one' falls back
define bfloat @one() {
  ret bfloat 1.0
}

; CHECK-LABEL: copy:
; CHECK: global_store_short
define amdgpu_kernel void @copy(ptr addrspace(1) %p, bfloat %x) {
  store bfloat %x, ptr addrspace(1) %p
  ret void
}
