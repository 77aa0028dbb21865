; The lanes rejoin before a waterfall loop in the block where they meet.

; RUN: llc -global-isel=0 -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1030 -verify-machineinstrs < %s | FileCheck %s
; RUN: %run_everywhere %s | FileCheck --match-full-lines --check-prefix=EXEC %s

; KERNEL: k --block=2 --arg=out:u32:2 --arg=f32:0 --arg=in:u32:7,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0
; EXEC: k: 7 7
; CHECK-LABEL: {{^}}k:
; CHECK-NOT: v_readfirstlane_b32
; CHECK: s_or_b32 exec_lo, exec_lo,
; CHECK: v_readfirstlane_b32
define amdgpu_kernel void @k(ptr addrspace(1) noalias %out, float %f, ptr addrspace(1) noalias %in) {
entry:
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %at = getelementptr i32, ptr addrspace(1) %out, i32 %lane
  %table = load <12 x i32>, ptr addrspace(1) %in, align 4
  %n = fptoui float %f to i32
  %small = icmp ult i32 %n, 12
  %index = select i1 %small, i32 %n, i32 0
  %element = extractelement <12 x i32> %table, i32 %index
  %chosen = select i1 %small, i32 %element, i32 0
  %vector = insertelement <16 x i32> zeroinitializer, i32 %chosen, i32 0
  %first = icmp eq i32 %lane, 0
  br i1 %first, label %then, label %join

then:
  br label %join

join:
  %place = phi i32 [ 3, %entry ], [ 5, %then ]
  %changed = insertelement <16 x i32> %vector, i32 1, i32 %place
  %r = extractelement <16 x i32> %changed, i32 0
  store i32 %r, ptr addrspace(1) %at
  ret void
}
