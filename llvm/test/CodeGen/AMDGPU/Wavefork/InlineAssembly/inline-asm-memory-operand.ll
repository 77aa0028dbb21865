; A memory operand of inline assembly keeps the accesses around it.

; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -verify-machineinstrs -global-isel=0 < %s | FileCheck %s
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -verify-machineinstrs -global-isel=1 < %s | FileCheck %s

; CHECK-LABEL: flat:
; CHECK: flat_store_dword
; CHECK: ; reads
; CHECK: flat_store_dword
define void @flat(ptr %p) {
  store i32 1, ptr %p
  call void asm sideeffect "; reads", "*m"(ptr elementtype(i32) %p)
  store i32 2, ptr %p
  ret void
}

; CHECK-LABEL: stack:
; CHECK: scratch_store_dword
; CHECK: ; updates
; CHECK: scratch_load_dword
define i32 @stack(i32 %x) {
  %p = alloca i32, addrspace(5)
  store i32 %x, ptr addrspace(5) %p
  call void asm "; updates", "=*m,*m"(ptr addrspace(5) elementtype(i32) %p, ptr addrspace(5) elementtype(i32) %p)
  %r = load i32, ptr addrspace(5) %p
  ret i32 %r
}

; CHECK-LABEL: value:
; CHECK: scratch_store_dword
; CHECK: ; reads
define void @value(i32 %x) {
  call void asm sideeffect "; reads", "m"(i32 %x)
  ret void
}
