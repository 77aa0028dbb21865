; The address of an array's element is one multiply-add.

; RUN: llc -global-isel=0 -mtriple=amdgcn-amd-amdhsa -mcpu=gfx90a -verify-machineinstrs < %s | FileCheck %s
; RUN: llc -global-isel=1 -mtriple=amdgcn-amd-amdhsa -mcpu=gfx90a -verify-machineinstrs < %s | FileCheck %s
; RUN: llc -global-isel=0 -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -verify-machineinstrs < %s | FileCheck %s
; RUN: llc -global-isel=1 -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -verify-machineinstrs < %s | FileCheck %s
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 < %s | FileCheck --check-prefix=SHIFT-ADD %s
; RUN: %run_everywhere %s | FileCheck --match-full-lines --check-prefix=EXEC %s

; KERNEL: signed_index --block=3 --arg=in:u32:10,20,30 --arg=inout:i32:1,-1,0
; EXEC: signed_index: 30 10 20
; A GPU that shifts and adds in one instruction has nothing to gain.
; SHIFT-ADD-LABEL: signed_index:
; SHIFT-ADD: v_lshl_add_u64 {{.*}}, 2, s[
; CHECK-LABEL: signed_index:
; CHECK: v_mad_i64_i32 {{.*}}, 4, s[
; CHECK-NOT: {{v_lshlrev_b64|v_lshl_add_u64}}
; CHECK: s_endpgm
define amdgpu_kernel void @signed_index(ptr addrspace(1) %table, ptr addrspace(1) %data) {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %at = getelementptr i32, ptr addrspace(1) %data, i32 %lane
  %index = load i32, ptr addrspace(1) %at
  %entry = getelementptr i32, ptr addrspace(1) %table, i32 %index
  %next = getelementptr i32, ptr addrspace(1) %entry, i32 1
  %x = load i32, ptr addrspace(1) %next
  store i32 %x, ptr addrspace(1) %at
  ret void
}

; The product has more than 32 bits, and the sum carries.
; KERNEL: unsigned_index --block=2 --arg=inout:u64:4294967295,1 --arg=u64:4294967295
; EXEC: unsigned_index: 73014444015 4294967311
; CHECK-LABEL: unsigned_index:
; CHECK: v_mad_u64_u32 {{.*}}, 16, s[
define amdgpu_kernel void @unsigned_index(ptr addrspace(1) %data, i64 %base) {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %at = getelementptr i64, ptr addrspace(1) %data, i32 %lane
  %index = load i32, ptr addrspace(1) %at
  %wide = zext i32 %index to i64
  %offset = shl i64 %wide, 4
  %sum = add i64 %base, %offset
  store i64 %sum, ptr addrspace(1) %at
  ret void
}

; KERNEL: wide_index --block=2 --arg=inout:u64:4294967296,1 --arg=u64:1
; EXEC: wide_index: 68719476737 17
; CHECK-LABEL: wide_index:
; CHECK-NOT: v_mad_
; CHECK: s_endpgm
define amdgpu_kernel void @wide_index(ptr addrspace(1) %data, i64 %base) {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %at = getelementptr i64, ptr addrspace(1) %data, i32 %lane
  %index = load i64, ptr addrspace(1) %at
  %offset = shl i64 %index, 4
  %sum = add i64 %base, %offset
  store i64 %sum, ptr addrspace(1) %at
  ret void
}
