; Pointers are exchanged as integers.

; RUN: llc -global-isel -mtriple=amdgcn-amd-amdhsa -mcpu=gfx700 -verify-machineinstrs < %s | FileCheck %s
; RUN: llc -global-isel -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -verify-machineinstrs < %s | FileCheck %s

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
