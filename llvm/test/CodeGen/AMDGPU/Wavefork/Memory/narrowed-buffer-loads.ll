; A buffer load of small elements is narrowed only to what an instruction loads.

; RUN: opt -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -passes=instcombine -S %s -o %t.ll
; RUN: FileCheck %s < %t.ll
; RUN: llc -global-isel=0 -verify-machineinstrs %t.ll -o /dev/null
; RUN: llc -global-isel=1 -verify-machineinstrs %t.ll -o /dev/null

; A scalar load ignores the low bits of its offset.
; CHECK-LABEL: @middle(
; CHECK: @llvm.amdgcn.s.buffer.load.v4i16(<4 x i32> %buffer, i32 0,
define <2 x i16> @middle(<4 x i32> inreg %buffer) {
  %all = call <4 x i16> @llvm.amdgcn.s.buffer.load(<4 x i32> %buffer, i32 0, i32 0)
  %part = shufflevector <4 x i16> %all, <4 x i16> poison, <2 x i32> <i32 1, i32 2>
  ret <2 x i16> %part
}

; CHECK-LABEL: @second_dword(
; CHECK: @llvm.amdgcn.s.buffer.load.v2i16(<4 x i32> %buffer, i32 4,
define <2 x i16> @second_dword(<4 x i32> inreg %buffer) {
  %all = call <4 x i16> @llvm.amdgcn.s.buffer.load(<4 x i32> %buffer, i32 0, i32 0)
  %part = shufflevector <4 x i16> %all, <4 x i16> poison, <2 x i32> <i32 2, i32 3>
  ret <2 x i16> %part
}

; CHECK-LABEL: @first(
; CHECK: @llvm.amdgcn.s.buffer.load.v2i16(
define i16 @first(<4 x i32> inreg %buffer) {
  %all = call <2 x i16> @llvm.amdgcn.s.buffer.load(<4 x i32> %buffer, i32 0, i32 0)
  %part = extractelement <2 x i16> %all, i32 0
  ret i16 %part
}

; CHECK-LABEL: @three(
; CHECK: @llvm.amdgcn.raw.ptr.buffer.load.v4f16(
define <3 x half> @three(ptr addrspace(8) inreg %buffer) {
  %all = call <4 x half> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %buffer, i32 0, i32 0, i32 0)
  %part = shufflevector <4 x half> %all, <4 x half> poison, <3 x i32> <i32 0, i32 1, i32 2>
  ret <3 x half> %part
}

; CHECK-LABEL: @thirty_two(
; CHECK: @llvm.amdgcn.s.buffer.load.v32i16(
define <32 x i16> @thirty_two(<4 x i32> inreg %buffer) {
  %all = call <32 x i16> @llvm.amdgcn.s.buffer.load(<4 x i32> %buffer, i32 0, i32 0)
  ret <32 x i16> %all
}
