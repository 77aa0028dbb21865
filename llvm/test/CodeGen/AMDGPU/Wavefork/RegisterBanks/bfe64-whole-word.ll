; A bit field of a divergent 64-bit value may be a whole word, or of any width.

; RUN: llc -global-isel=1 -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -verify-machineinstrs < %s | FileCheck %s
; RUN: %run_everywhere %s | FileCheck --match-full-lines --check-prefix=EXEC %s

; KERNEL: unsigned_word --arg=inout:i64:-64
; EXEC: unsigned_word: 4294967294
; CHECK-LABEL: {{^}}unsigned_word:
; CHECK-NOT: v_bfe
; CHECK: s_endpgm
define amdgpu_kernel void @unsigned_word(ptr addrspace(1) %data) {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %at = getelementptr i64, ptr addrspace(1) %data, i32 %lane
  %x = load i64, ptr addrspace(1) %at
  %shifted = lshr i64 %x, 5
  %r = and i64 %shifted, 4294967295
  store i64 %r, ptr addrspace(1) %at
  ret void
}

; KERNEL: signed_word --arg=inout:i64:-268435456
; EXEC: signed_word: -2
; CHECK-LABEL: {{^}}signed_word:
; CHECK-NOT: v_bfe
; CHECK: s_endpgm
define amdgpu_kernel void @signed_word(ptr addrspace(1) %data) {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %at = getelementptr i64, ptr addrspace(1) %data, i32 %lane
  %x = load i64, ptr addrspace(1) %at
  %shifted = shl i64 %x, 5
  %r = ashr i64 %shifted, 32
  store i64 %r, ptr addrspace(1) %at
  ret void
}
