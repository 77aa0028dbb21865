; A lane that DPP leaves out keeps src1, which must be the whole result for it.

; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -global-isel=0 < %s | FileCheck %s
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -global-isel=0 < %s | FileCheck %s
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -global-isel=1 < %s | FileCheck %s
; RUN: %run_everywhere %s | FileCheck --match-full-lines --check-prefix=EXEC %s

; Lane 0 multiplies by 1, which drops the top byte of 0x01000002.
; KERNEL: product --block=2 --arg=inout:u32:16777218,3
; EXEC: product: 2 6
; CHECK-LABEL: {{^}}product:
; CHECK: v_mov_b32_dpp
; CHECK: v_mul_u32_u24_e32
define amdgpu_kernel void @product(ptr addrspace(1) %data) {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %at = getelementptr i32, ptr addrspace(1) %data, i32 %lane
  %x = load i32, ptr addrspace(1) %at
  %left = call i32 @llvm.amdgcn.update.dpp.i32(i32 1, i32 %x, i32 273, i32 15, i32 15, i1 false)
  %r = call i32 @llvm.amdgcn.mul.u24.i32(i32 %left, i32 %x)
  store i32 %r, ptr addrspace(1) %at
  ret void
}
