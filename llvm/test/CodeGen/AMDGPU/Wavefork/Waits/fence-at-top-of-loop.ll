; The fence at the top of a loop must drain the LDS write of the round before,
; although nothing is pending when the loop is entered.

; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 %s -o - | FileCheck %s
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 %s -o - | FileCheck %s
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1201 %s -o - | FileCheck %s
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -global-isel %s -o - | FileCheck %s
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1250 -global-isel %s -o - | FileCheck %s

; CHECK:     Inner Loop Header
; CHECK-NOT: s_barrier
; CHECK:     {{lgkmcnt\(0\)|dscnt 0x0}}
; CHECK:     s_barrier
; CHECK:     ds_{{read|load}}_b32
; CHECK:     ds_{{write|store}}_b32

@tile = addrspace(3) global [256 x i32] poison

define amdgpu_kernel void @rounds(i32 %n) {
entry:
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %other = xor i32 %id, %n
  %mine = getelementptr i32, ptr addrspace(3) @tile, i32 %id
  %theirs = getelementptr i32, ptr addrspace(3) @tile, i32 %other
  store i32 %other, ptr addrspace(3) %mine
  fence syncscope("workgroup") release
  call void @llvm.amdgcn.s.barrier()
  br label %loop

loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  fence syncscope("workgroup") release
  call void @llvm.amdgcn.s.barrier()
  %v = load i32, ptr addrspace(3) %theirs
  %w = add i32 %v, %i
  store i32 %w, ptr addrspace(3) %mine
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %exit

exit:
  ret void
}
