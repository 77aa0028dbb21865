; The address of an LDS variable may have more than 16 bits.

; RUN: llc -mtriple=amdgcn-- -mcpu=gfx950 -global-isel=0 -verify-machineinstrs < %s | FileCheck %s
; RUN: llc -mtriple=amdgcn-- -mcpu=gfx950 -global-isel=1 -verify-machineinstrs < %s | FileCheck %s
; RUN: llc -mtriple=amdgcn-- -mcpu=gfx1250 -global-isel=0 -verify-machineinstrs < %s | FileCheck %s
; RUN: llc -mtriple=amdgcn-- -mcpu=gfx1250 -global-isel=1 -verify-machineinstrs < %s | FileCheck %s

@ring = external addrspace(3) global [0 x i32], align 4

; CHECK-LABEL: {{^}}high_bits:
; CHECK: ring@abs32@lo
define amdgpu_ps i32 @high_bits() {
  %address = ptrtoint ptr addrspace(3) @ring to i32
  %r = lshr i32 %address, 16
  ret i32 %r
}
