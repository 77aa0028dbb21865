; A read of LDS waits for each load into LDS that it may depend on, whatever
; alias information the load has and whichever path it is on.

; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 %s -o - | FileCheck %s
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -global-isel %s -o - | FileCheck %s

; CHECK-LABEL: {{^}}load_without_scope:
; CHECK:       global_load_lds_dword
; CHECK-NOT:   ds_read
; CHECK:       s_waitcnt vmcnt(0)
; CHECK:       ds_read_b32
define i32 @load_without_scope(ptr addrspace(1) %in, ptr addrspace(3) inreg %tile, ptr addrspace(3) %at) {
  call void @llvm.amdgcn.global.load.lds(ptr addrspace(1) %in, ptr addrspace(3) %tile, i32 4, i32 0, i32 0)
  %v = load i32, ptr addrspace(3) %at, !alias.scope !3
  ret i32 %v
}

; CHECK-LABEL: {{^}}load_in_earlier_round:
; CHECK:       Inner Loop Header
; CHECK-NOT:   ds_read
; CHECK:       s_waitcnt vmcnt(0)
; CHECK:       ds_read_b32
define i32 @load_in_earlier_round(ptr addrspace(1) %in, ptr addrspace(3) inreg %a, ptr addrspace(3) inreg %b, i32 inreg %n) {
entry:
  call void @llvm.amdgcn.global.load.lds(ptr addrspace(1) %in, ptr addrspace(3) %b, i32 4, i32 0, i32 0), !alias.scope !4, !noalias !3
  br label %loop

loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %sum = phi i32 [ 0, %entry ], [ %new, %loop ]
  %v = load i32, ptr addrspace(3) %a, !alias.scope !3, !noalias !4
  %new = add i32 %sum, %v
  call void @llvm.amdgcn.global.load.lds(ptr addrspace(1) %in, ptr addrspace(3) %a, i32 4, i32 0, i32 0), !alias.scope !3, !noalias !4
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %exit

exit:
  ret i32 %new
}

!0 = distinct !{!0}
!1 = distinct !{!1, !0}
!2 = distinct !{!2, !0}
!3 = !{!1}
!4 = !{!2}
