; The lanes that go round a region with a trap keep their part of a boolean.

; RUN: %run_everywhere %s | FileCheck --match-full-lines %s
; RUN: llc -global-isel -mtriple=amdgcn-mesa-mesa3d -mcpu=gfx900 -stop-after=regbankselect %s -o - \
; RUN:   | FileCheck %s --check-prefix=ENDPGM

; ENDPGM: S_ANDN2_B64

; KERNEL: k --block=4 --arg=inout:u32:0,1,0,1
; CHECK: k: 7 7 7 7
define amdgpu_kernel void @k(ptr addrspace(1) %p) {
entry:
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %own = getelementptr i32, ptr addrspace(1) %p, i32 %lane
  %x = load i32, ptr addrspace(1) %own
  %skips = icmp eq i32 %x, 0
  br i1 %skips, label %go_on, label %check

check:
  %y = load volatile i32, ptr addrspace(1) %own
  %fine = icmp eq i32 %y, 1
  br i1 %fine, label %go_on, label %fail

fail:
  call void @llvm.trap()
  unreachable

go_on:
  store i32 7, ptr addrspace(1) %own
  ret void
}
