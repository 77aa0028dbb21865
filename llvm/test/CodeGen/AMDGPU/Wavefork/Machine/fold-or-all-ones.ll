; An OR with all ones gives all ones, also where only operand folding sees it.

; RUN: llc -global-isel -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -verify-machineinstrs < %s | FileCheck %s
; RUN: %run_everywhere %s | FileCheck --match-full-lines --check-prefix=EXEC %s

; KERNEL: k --arg=inout:i32:4,4,4,4
; EXEC: k: 5 6 7 -1
; CHECK: v_mov_b32_e32 v{{[0-9]+}}, -1
define amdgpu_kernel void @k(ptr addrspace(1) %data) {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %at = getelementptr <4 x i32>, ptr addrspace(1) %data, i32 %lane
  %x = load <4 x i32>, ptr addrspace(1) %at
  %r = or <4 x i32> %x, <i32 1, i32 2, i32 3, i32 -1>
  store <4 x i32> %r, ptr addrspace(1) %at
  ret void
}
