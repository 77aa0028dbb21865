; A uniform 64-bit wave sum does without s_mul_hi_u32 where there is none.

; RUN: llc -mtriple=amdgcn -mcpu=gfx600 -global-isel=0 -verify-machineinstrs < %s | FileCheck %s
; RUN: llc -mtriple=amdgcn -mcpu=gfx700 -global-isel=1 -verify-machineinstrs < %s | FileCheck %s

; CHECK-LABEL: uniform_sum:
; CHECK: v_mul_hi_u32 [[HIGH:v[0-9]+]],
; CHECK: v_readfirstlane_b32 s{{[0-9]+}}, [[HIGH]]
define amdgpu_kernel void @uniform_sum(ptr addrspace(1) %out, i64 %x) {
  %r = call i64 @llvm.amdgcn.wave.reduce.add(i64 %x, i32 0)
  store i64 %r, ptr addrspace(1) %out
  ret void
}
