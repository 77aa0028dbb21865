; The base or the offset of a 64-bit buffer address may be any element of a vector.

; RUN: llc -global-isel=1 -mtriple=amdgcn -mcpu=gfx700 -verify-machineinstrs < %s | FileCheck %s
; RUN: llc -global-isel=0 -mtriple=amdgcn -mcpu=gfx700 -verify-machineinstrs < %s | FileCheck %s

; CHECK-LABEL: second_offset:
; CHECK: buffer_load_dwordx4 v[0:3],
; CHECK: buffer_load_dword v0, v[2:3],
define i32 @second_offset(ptr addrspace(1) inreg %base, ptr addrspace(1) %in) {
  %v = load volatile <2 x i64>, ptr addrspace(1) %in
  %offset = extractelement <2 x i64> %v, i32 1
  %p = getelementptr i8, ptr addrspace(1) %base, i64 %offset
  %r = load i32, ptr addrspace(1) %p
  ret i32 %r
}
