; Paired LDS accesses that are out of reach of their address share new bases.

; RUN: llc -global-isel=0 -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -verify-machineinstrs < %s | FileCheck %s
; RUN: llc -global-isel=1 -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -verify-machineinstrs < %s | FileCheck %s
; RUN: llc -global-isel=0 -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -verify-machineinstrs < %s | FileCheck %s
; RUN: %run_everywhere %s | FileCheck --match-full-lines --check-prefix=EXEC %s

@tile = addrspace(3) global [1024 x i32] poison

; KERNEL: rows --block=2 --arg=inout:u32:1,2
; EXEC: rows: 63 126
; CHECK-LABEL: rows:
; CHECK: s_barrier
; CHECK: ds_{{read2|load_2addr}}_b32 v[{{[0-9:]+}}], [[BASE:v[0-9]+]] offset1:33
; CHECK: ds_{{read2|load_2addr}}_b32 v[{{[0-9:]+}}], [[BASE]] offset0:66 offset1:99
; CHECK: ds_{{read2|load_2addr}}_b32 v[{{[0-9:]+}}], [[BASE]] offset0:132 offset1:165
; CHECK: s_endpgm
define amdgpu_kernel void @rows(ptr addrspace(1) %data) {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %at = getelementptr i32, ptr addrspace(1) %data, i32 %lane
  %x = load i32, ptr addrspace(1) %at
  %column = getelementptr i32, ptr addrspace(3) @tile, i32 %lane
  %p0 = getelementptr i32, ptr addrspace(3) %column, i32 450
  %v0 = shl i32 %x, 0
  store volatile i32 %v0, ptr addrspace(3) %p0
  %p1 = getelementptr i32, ptr addrspace(3) %column, i32 483
  %v1 = shl i32 %x, 1
  store volatile i32 %v1, ptr addrspace(3) %p1
  %p2 = getelementptr i32, ptr addrspace(3) %column, i32 516
  %v2 = shl i32 %x, 2
  store volatile i32 %v2, ptr addrspace(3) %p2
  %p3 = getelementptr i32, ptr addrspace(3) %column, i32 549
  %v3 = shl i32 %x, 3
  store volatile i32 %v3, ptr addrspace(3) %p3
  %p4 = getelementptr i32, ptr addrspace(3) %column, i32 582
  %v4 = shl i32 %x, 4
  store volatile i32 %v4, ptr addrspace(3) %p4
  %p5 = getelementptr i32, ptr addrspace(3) %column, i32 615
  %v5 = shl i32 %x, 5
  store volatile i32 %v5, ptr addrspace(3) %p5
  fence syncscope("workgroup") release
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire
  %x0 = load i32, ptr addrspace(3) %p0
  %x1 = load i32, ptr addrspace(3) %p1
  %x2 = load i32, ptr addrspace(3) %p2
  %x3 = load i32, ptr addrspace(3) %p3
  %x4 = load i32, ptr addrspace(3) %p4
  %x5 = load i32, ptr addrspace(3) %p5
  %s1 = add i32 %x0, %x1
  %s2 = add i32 %s1, %x2
  %s3 = add i32 %s2, %x3
  %s4 = add i32 %s3, %x4
  %s5 = add i32 %s4, %x5
  store i32 %s5, ptr addrspace(1) %at
  ret void
}
