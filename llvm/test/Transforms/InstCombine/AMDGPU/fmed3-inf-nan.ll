; fmed3 with a NaN is a minimum, so an infinity folds only without NaNs.

; RUN: opt -S -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -passes=instcombine %s -o %t.ll
; RUN: FileCheck %s < %t.ll
; RUN: llc -mcpu=gfx942 -filetype=obj %t.ll -o %t.o
; RUN: ld.lld -shared %t.o -o %t.hsaco
; RUN: llvm-amdgpu-run %t.hsaco --kernel=k --arg=out:f32:2 --arg=f32:nan --arg=f32:3 --arg=f32:5 \
; RUN:   | FileCheck --match-full-lines --check-prefix=EXEC %s

; CHECK-LABEL: @inf(
; CHECK-NEXT: call float @llvm.amdgcn.fmed3.f32(float %a, float %b, float 0x7FF0000000000000)
define float @inf(float %a, float nofpclass(nan) %b) {
  %r = call float @llvm.amdgcn.fmed3.f32(float %a, float %b, float 0x7FF0000000000000)
  ret float %r
}

; CHECK-LABEL: @inf_nnan(
; CHECK-NEXT: call nnan float @llvm.maxnum.f32(float %a, float %b)
define float @inf_nnan(float %a, float %b) {
  %r = call nnan float @llvm.amdgcn.fmed3.f32(float 0x7FF0000000000000, float %a, float %b)
  ret float %r
}

; CHECK-LABEL: @minus_inf_known(
; CHECK-NEXT: call half @llvm.minnum.f16(half %a, half %b)
define half @minus_inf_known(half nofpclass(nan) %a, half nofpclass(nan) %b) {
  %r = call half @llvm.amdgcn.fmed3.f16(half %a, half 0xHFC00, half %b)
  ret half %r
}

; CHECK-LABEL: @inf_and_nan(
; CHECK-NEXT: ret float 2.0
define float @inf_and_nan() {
  %r = call float @llvm.amdgcn.fmed3.f32(float 0x7FF0000000000000, float 0x7FF8000000000000, float 2.0)
  ret float %r
}

; CHECK-LABEL: @last_nan(
; CHECK-NEXT: call float @llvm.minimumnum.f32(float %a, float %b)
define float @last_nan(float %a, float %b) "amdgpu-ieee"="false" {
  %r = call float @llvm.amdgcn.fmed3.f32(float %a, float %b, float 0x7FF8000000000000)
  ret float %r
}

; EXEC: -inf 3
define amdgpu_kernel void @k(ptr addrspace(1) %out, float %nan, float %a, float %b) "amdgpu-ieee"="false" {
  %x = call float @llvm.amdgcn.fmed3.f32(float %nan, float %a, float 0xFFF0000000000000)
  store float %x, ptr addrspace(1) %out
  %y = call float @llvm.amdgcn.fmed3.f32(float %a, float %b, float 0x7FF8000000000000)
  %second = getelementptr float, ptr addrspace(1) %out, i32 1
  store float %y, ptr addrspace(1) %second
  ret void
}
