; A division by a uniform value goes on in SGPRs after the reciprocal.

; RUN: llc -global-isel=0 -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -verify-machineinstrs < %s | FileCheck %s
; RUN: llc -global-isel=1 -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -verify-machineinstrs < %s | FileCheck %s
; RUN: llc -global-isel=1 -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -verify-machineinstrs < %s | FileCheck %s
; RUN: %run_everywhere %s | FileCheck --match-full-lines --check-prefix=EXEC %s

; KERNEL: uniform32 --arg=out:u32:1 --arg=u32:4294967295 --arg=u32:7
; EXEC: uniform32: 613566756
; CHECK-LABEL: uniform32:
; CHECK: v_rcp_{{(iflag_)?}}f32
; CHECK: v_readfirstlane_b32
; CHECK-NOT: v_mul_hi_u32
; CHECK: s_mul_hi_u32
; CHECK-NOT: v_mul_hi_u32
; CHECK: s_endpgm
define amdgpu_kernel void @uniform32(ptr addrspace(1) %out, i32 %x, i32 %y) {
  %quotient = udiv i32 %x, %y
  store i32 %quotient, ptr addrspace(1) %out
  ret void
}

; KERNEL: uniform64 --arg=out:i64:1 --arg=i64:-9000000000000000001 --arg=i64:5000000000
; EXEC: uniform64: -1800000000
; CHECK-LABEL: uniform64:
; CHECK-COUNT-2: v_readfirstlane_b32
; CHECK: s_mul_hi_u32
define amdgpu_kernel void @uniform64(ptr addrspace(1) %out, i64 %x, i64 %y) {
  %quotient = sdiv i64 %x, %y
  store i64 %quotient, ptr addrspace(1) %out
  ret void
}

; KERNEL: divergent --block=4 --arg=inout:u32:1,2,3,7 --arg=u32:100
; EXEC: divergent: 100 50 33 14
; CHECK-LABEL: divergent:
; CHECK-NOT: v_readfirstlane_b32
; CHECK: s_endpgm
define amdgpu_kernel void @divergent(ptr addrspace(1) %data, i32 %x) {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %at = getelementptr i32, ptr addrspace(1) %data, i32 %lane
  %y = load i32, ptr addrspace(1) %at
  %quotient = udiv i32 %x, %y
  store i32 %quotient, ptr addrspace(1) %at
  ret void
}

; The divisor is uniform only inside the loop.
; KERNEL: after_loop --block=4 --arg=inout:u32:1,2,3,7 --arg=u32:100
; EXEC: after_loop: 100 50 33 14
define amdgpu_kernel void @after_loop(ptr addrspace(1) %data, i32 %x) {
entry:
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %at = getelementptr i32, ptr addrspace(1) %data, i32 %lane
  %limit = load i32, ptr addrspace(1) %at
  br label %loop

loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %next = add i32 %i, 1
  %done = icmp uge i32 %next, %limit
  br i1 %done, label %exit, label %loop

exit:
  %quotient = udiv i32 %x, %next
  store i32 %quotient, ptr addrspace(1) %at
  ret void
}
