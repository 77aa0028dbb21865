; The SGPR pair of a long branch is neither the return address nor callee-saved.

; DEFINE: %{llc} = llc -mtriple=amdgcn-amd-amdhsa -amdgpu-long-branch-factor=100000 -verify-machineinstrs < %s
; RUN: %{llc} -mcpu=gfx900 -global-isel=0 | FileCheck %s
; RUN: %{llc} -mcpu=gfx1100 -global-isel=0 | FileCheck %s
; RUN: %{llc} -mcpu=gfx1100 -global-isel=1 | FileCheck %s

; s[30:39] belong to the caller.
; CHECK-LABEL: {{^}}low_sgprs_taken:
; CHECK:       s_getpc_b64 s[40:41]
; CHECK:       s_setpc_b64 s[40:41]
; CHECK:       s_setpc_b64 s[30:31]
define void @low_sgprs_taken(i32 inreg %n) {
entry:
  call void asm sideeffect "", "~{s[0:7]},~{s[8:15]},~{s[16:23]},~{s[24:27]},~{s[28:29]}"()
  %c = icmp eq i32 %n, 0
  br i1 %c, label %exit, label %big
big:
  call void asm sideeffect ".space 140000", ""()
  br label %exit
exit:
  ret void
}

declare hidden void @callee()

; A call overwrites every other pair, but not during the branch.
; CHECK-LABEL: {{^}}with_call:
; CHECK:       s_getpc_b64 s[[[LO:[12]?[02468]]]:{{[0-9]+}}]{{$}}
; CHECK-NEXT:  .Lpost_getpc
; CHECK:       s_setpc_b64 s[[[LO]]:
define void @with_call(i32 inreg %n) {
entry:
  %c = icmp eq i32 %n, 0
  br i1 %c, label %exit, label %big
big:
  call void asm sideeffect ".space 140000", ""()
  call void @callee()
  br label %exit
exit:
  ret void
}
