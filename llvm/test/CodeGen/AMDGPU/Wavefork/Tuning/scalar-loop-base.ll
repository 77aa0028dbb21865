; A pointer that a loop advances by a uniform step stays in SGPRs, and each
; access adds the lane's offset.

; RUN: llc -global-isel=0 -mtriple=amdgcn-amd-amdhsa -mcpu=gfx90a -verify-machineinstrs < %s | FileCheck %s
; RUN: llc -global-isel=1 -mtriple=amdgcn-amd-amdhsa -mcpu=gfx90a -verify-machineinstrs < %s | FileCheck %s
; RUN: llc -global-isel=0 -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -verify-machineinstrs < %s | FileCheck %s
; RUN: llc -global-isel=1 -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -verify-machineinstrs < %s | FileCheck %s
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 < %s | FileCheck --check-prefix=ONE-ADD %s
; RUN: %run_everywhere %s | FileCheck --match-full-lines --check-prefix=EXEC %s

; KERNEL: columns --block=2 --arg=in:u32:1,2,10,20,100,200 --arg=out:u32:2 --arg=u32:3
; EXEC: columns: 111 222
; A GPU with a 64-bit vector add, and no scalar one, keeps the pointer in VGPRs.
; ONE-ADD-LABEL: columns:
; ONE-ADD: global_load_dword {{.*}}, off
; CHECK-LABEL: columns:
; CHECK: Inner Loop Header
; CHECK: global_load_{{dword|b32}} v{{[0-9]+}}, v{{[0-9]+}}, s[{{[0-9:]+}}]
; CHECK-NOT: {{v_add_co|v_lshl_add_u64}}
; CHECK: s_cbranch_scc
define amdgpu_kernel void @columns(ptr addrspace(1) %rows, ptr addrspace(1) %out, i32 %n) {
entry:
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %lane = zext i32 %id to i64
  br label %loop

loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %row = phi ptr addrspace(1) [ %rows, %entry ], [ %next.row, %loop ]
  %sum = phi i32 [ 0, %entry ], [ %new, %loop ]
  %at = getelementptr inbounds i32, ptr addrspace(1) %row, i64 %lane
  %x = load i32, ptr addrspace(1) %at
  %new = add i32 %sum, %x
  %next.row = getelementptr inbounds i32, ptr addrspace(1) %row, i64 2
  %next = add i32 %i, 1
  %more = icmp ne i32 %next, %n
  br i1 %more, label %loop, label %exit

exit:
  %to = getelementptr inbounds i32, ptr addrspace(1) %out, i64 %lane
  store i32 %new, ptr addrspace(1) %to
  ret void
}

; The offset may be negative, so it cannot be the 32 bits of an access.
; KERNEL: signed_offset --block=2 --arg=in:u32:1,2,10,20,100,200 --arg=inout:i32:0,-1 --arg=u32:3
; EXEC: signed_offset: 222 111
; CHECK-LABEL: signed_offset:
; CHECK: Inner Loop Header
; CHECK: global_load_{{dword|b32}} v{{[0-9]+}}, v[{{[0-9:]+}}], off
define amdgpu_kernel void @signed_offset(ptr addrspace(1) %rows, ptr addrspace(1) %data, i32 %n) {
entry:
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %to = getelementptr i32, ptr addrspace(1) %data, i32 %lane
  %column = load i32, ptr addrspace(1) %to
  %second = getelementptr i32, ptr addrspace(1) %rows, i64 1
  %first = getelementptr i32, ptr addrspace(1) %second, i32 %column
  br label %loop

loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %at = phi ptr addrspace(1) [ %first, %entry ], [ %next.at, %loop ]
  %sum = phi i32 [ 0, %entry ], [ %new, %loop ]
  %x = load i32, ptr addrspace(1) %at
  %new = add i32 %sum, %x
  %next.at = getelementptr i32, ptr addrspace(1) %at, i64 2
  %next = add i32 %i, 1
  %more = icmp ne i32 %next, %n
  br i1 %more, label %loop, label %exit

exit:
  store i32 %new, ptr addrspace(1) %to
  ret void
}

; Each lane stores through the pointer as it was when the lane left the loop.
; KERNEL: search --block=2 --arg=inout:u32:1,0,2,3,0,4
; EXEC: search: 1 9 2 3 9 4
define amdgpu_kernel void @search(ptr addrspace(1) %rows) {
entry:
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %first = getelementptr i32, ptr addrspace(1) %rows, i32 %lane
  br label %loop

loop:
  %at = phi ptr addrspace(1) [ %first, %entry ], [ %next, %loop ]
  %x = load i32, ptr addrspace(1) %at
  %next = getelementptr i32, ptr addrspace(1) %at, i64 2
  %found = icmp eq i32 %x, 0
  br i1 %found, label %exit, label %loop

exit:
  store i32 9, ptr addrspace(1) %at
  ret void
}
