; Both selectors store a byte to a typed buffer from the low bits of a word.

; RUN: llc -global-isel=0 -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -verify-machineinstrs < %s | FileCheck %s
; RUN: llc -global-isel=1 -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -verify-machineinstrs < %s | FileCheck %s

; CHECK-COUNT-2: tbuffer_store_format_x v0,
define void @store(i8 %x, ptr addrspace(8) inreg %buffer, i32 %index) {
  call void @llvm.amdgcn.raw.ptr.tbuffer.store(i8 %x, ptr addrspace(8) %buffer, i32 0, i32 0, i32 65, i32 0)
  call void @llvm.amdgcn.struct.ptr.tbuffer.store(i8 %x, ptr addrspace(8) %buffer, i32 %index, i32 0, i32 0, i32 65, i32 0)
  ret void
}
