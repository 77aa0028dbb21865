; Buffer resources can be compared and selected.

; RUN: llc -global-isel -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -verify-machineinstrs < %s | FileCheck %s

; CHECK-LABEL: select_resource:
; CHECK-COUNT-4: v_cndmask_b32
define ptr addrspace(8) @select_resource(i1 %c, ptr addrspace(8) %a, ptr addrspace(8) %b) {
  %r = select i1 %c, ptr addrspace(8) %a, ptr addrspace(8) %b
  ret ptr addrspace(8) %r
}

; CHECK-LABEL: compare_resources:
; CHECK-COUNT-4: v_xor_b32
; CHECK: v_cmp_eq_u64
define i1 @compare_resources(ptr addrspace(8) %a, ptr addrspace(8) %b) {
  %r = icmp eq ptr addrspace(8) %a, %b
  ret i1 %r
}
