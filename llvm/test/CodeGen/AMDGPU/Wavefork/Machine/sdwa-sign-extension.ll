; SDWA extends a sign no further than the code that it replaces.

; RUN: llc -global-isel=0 -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 < %s | FileCheck %s
; RUN: llc -global-isel=1 -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 < %s | FileCheck %s
; RUN: %run_everywhere %s | FileCheck --match-full-lines --check-prefix=EXEC %s

; 0x8000 >> 8 is 0xff80.
; KERNEL: k --arg=inout:u32:32768,1
; EXEC: k: 65409 1
; CHECK-LABEL: {{^}}k:
; CHECK-NOT: sext(
; CHECK: s_endpgm
define amdgpu_kernel void @k(ptr addrspace(1) %data) {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %at = getelementptr i32, ptr addrspace(1) %data, i32 %lane
  %next = getelementptr i32, ptr addrspace(1) %at, i32 1
  %x = load volatile i16, ptr addrspace(1) %at
  %y = load i32, ptr addrspace(1) %next
  %high = ashr i16 %x, 8
  %wide = zext i16 %high to i32
  %r = add i32 %wide, %y
  store i32 %r, ptr addrspace(1) %at
  ret void
}
