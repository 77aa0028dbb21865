; LDS accesses at constant addresses use offsets from zero, and are paired.

; RUN: llc -global-isel=0 -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -verify-machineinstrs < %s | FileCheck %s
; RUN: llc -global-isel=1 -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -verify-machineinstrs < %s | FileCheck %s
; RUN: llc -global-isel=1 -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -verify-machineinstrs < %s | FileCheck %s
; RUN: %run_everywhere %s | FileCheck --match-full-lines --check-prefix=EXEC %s

@tile = addrspace(3) global [64 x i32] poison

; KERNEL: two --block=8 --arg=out:u32:1
; EXEC: two: 10
; CHECK-LABEL: two:
; CHECK: ds_{{read2|load_2addr}}_b32 {{.*}} offset0:3 offset1:7
define amdgpu_kernel void @two(ptr addrspace(1) %out) {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %at = getelementptr i32, ptr addrspace(3) @tile, i32 %lane
  store i32 %lane, ptr addrspace(3) %at
  fence syncscope("workgroup") release
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire
  %x = load i32, ptr addrspace(3) getelementptr (i32, ptr addrspace(3) @tile, i32 3)
  %y = load i32, ptr addrspace(3) getelementptr (i32, ptr addrspace(3) @tile, i32 7)
  %sum = add i32 %x, %y
  store i32 %sum, ptr addrspace(1) %out
  ret void
}

@first = addrspace(3) global [64 x i32] poison, align 256
@second = addrspace(3) global [8 x i32] poison

; The address of the second variable is the offset of its accesses.
; KERNEL: indexed --block=2 --arg=inout:u32:1,0
; EXEC: indexed: 1 0
; CHECK-LABEL: indexed:
; CHECK: s_barrier
; CHECK: ds_{{read|load}}_b32 {{.*}} offset:256
define amdgpu_kernel void @indexed(ptr addrspace(1) %data) {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %at = getelementptr i32, ptr addrspace(1) %data, i32 %lane
  %index = load i32, ptr addrspace(1) %at
  store volatile i32 0, ptr addrspace(3) @first
  %own = getelementptr i32, ptr addrspace(3) @second, i32 %lane
  store i32 %lane, ptr addrspace(3) %own
  fence syncscope("workgroup") release
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire
  %other = getelementptr i32, ptr addrspace(3) @second, i32 %index
  %x = load i32, ptr addrspace(3) %other
  store i32 %x, ptr addrspace(1) %at
  ret void
}
