; A scalar load of a dword gets no offset that is not a multiple of four.

; RUN: llc -mtriple=amdgcn-- -mcpu=gfx1100 -global-isel=0 -verify-machineinstrs < %s | FileCheck %s
; RUN: llc -mtriple=amdgcn-- -mcpu=gfx1100 -global-isel=1 -verify-machineinstrs < %s | FileCheck %s
; RUN: llc -mtriple=amdgcn-- -mcpu=gfx1201 -global-isel=0 -verify-machineinstrs < %s | FileCheck %s
; RUN: llc -mtriple=amdgcn-- -mcpu=gfx1201 -global-isel=1 -verify-machineinstrs < %s | FileCheck %s

; CHECK-LABEL: {{^}}dword:
; CHECK: s_load_b32 s{{[0-9]+}}, s[{{[0-9:]+}}], 0x0
define amdgpu_ps i32 @dword(ptr addrspace(4) inreg %base) {
  %p = getelementptr i8, ptr addrspace(4) %base, i64 2
  %r = load i32, ptr addrspace(4) %p, align 4
  ret i32 %r
}

; CHECK-LABEL: {{^}}aligned:
; CHECK: s_load_b32 s{{[0-9]+}}, s[{{[0-9:]+}}], 0x4
define amdgpu_ps i32 @aligned(ptr addrspace(4) inreg %base) {
  %p = getelementptr i8, ptr addrspace(4) %base, i64 4
  %r = load i32, ptr addrspace(4) %p, align 4
  ret i32 %r
}
