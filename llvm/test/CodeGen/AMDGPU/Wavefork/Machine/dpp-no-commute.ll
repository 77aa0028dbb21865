; The sources of a DPP instruction are not swapped: only the first is shuffled.

; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -global-isel=0 < %s | FileCheck %s
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -global-isel=1 < %s | FileCheck %s
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -global-isel=0 -verify-machineinstrs -filetype=obj %s -o %t.o
; RUN: ld.lld -shared %t.o -o %t
; RUN: llvm-amdgpu-run %t --kernel=k --block=4 --arg=inout:i32:1,2,3,4 | FileCheck --match-full-lines --check-prefix=EXEC %s
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -global-isel=1 -verify-machineinstrs -filetype=obj %s -o %t.o
; RUN: ld.lld -shared %t.o -o %t
; RUN: llvm-amdgpu-run %t --kernel=k --block=4 --arg=inout:i32:1,2,3,4 | FileCheck --match-full-lines --check-prefix=EXEC %s
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1201 -global-isel=0 -verify-machineinstrs -filetype=obj %s -o %t.o
; RUN: ld.lld -shared %t.o -o %t
; RUN: llvm-amdgpu-run %t --kernel=k --block=4 --arg=inout:i32:1,2,3,4 | FileCheck --match-full-lines --check-prefix=EXEC %s
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1201 -global-isel=1 -verify-machineinstrs -filetype=obj %s -o %t.o
; RUN: ld.lld -shared %t.o -o %t
; RUN: llvm-amdgpu-run %t --kernel=k --block=4 --arg=inout:i32:1,2,3,4 | FileCheck --match-full-lines --check-prefix=EXEC %s

; CHECK-LABEL: {{^}}clamped_product:
; CHECK: v_mov_b32_e32 [[FOUR:v[0-9]+]], 4.0
; CHECK: v_mul_f32_e64_dpp v0, [[FOUR]], v0 clamp row_shr:1
define float @clamped_product(float %a) {
  %shuffled = call float @llvm.amdgcn.update.dpp.f32(float 0.0, float 4.0, i32 273, i32 15, i32 15, i1 true)
  %product = fmul float %shuffled, %a
  %r = call float @llvm.amdgcn.fmed3.f32(float %product, float 0.0, float 1.0)
  ret float %r
}

; Lane 0 has no left neighbour and reads zero. The others get their own input.
; EXEC: 0 2 3 4
define amdgpu_kernel void @k(ptr addrspace(1) %data) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %ptr = getelementptr i32, ptr addrspace(1) %data, i32 %id
  %n = load i32, ptr addrspace(1) %ptr
  %f = sitofp i32 %n to float
  %a = fmul float %f, 0.03125
  %p = call float @clamped_product(float %a)
  %scaled = fmul float %p, 8.0
  %r = fptosi float %scaled to i32
  store i32 %r, ptr addrspace(1) %ptr
  ret void
}
