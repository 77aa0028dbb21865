; gfx10 and gfx11 permute each half of a wave64 by itself, so a uniform index
; names two lanes, and one readlane cannot stand for the permutation.
;
; RUN: opt -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1030 -mattr=+wavefrontsize64 -passes=instcombine %s -o %t.bc
; RUN: llc -mcpu=gfx1030 -mattr=+wavefrontsize64 -global-isel=0 -filetype=obj %t.bc -o %t.o && ld.lld -shared %t.o -o %t
; RUN: llvm-amdgpu-run %t --block=64 --arg=out:u32:2 | FileCheck --match-full-lines %s
; RUN: llc -mcpu=gfx1030 -mattr=+wavefrontsize64 -global-isel=1 -filetype=obj %t.bc -o %t.o && ld.lld -shared %t.o -o %t
; RUN: llvm-amdgpu-run %t --block=64 --arg=out:u32:2 | FileCheck --match-full-lines %s
; CHECK: 3 35

; RUN: opt -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1030 -passes=instcombine -S %s | FileCheck --check-prefix=WHOLE %s
; RUN: opt -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -passes=instcombine -S %s | FileCheck --check-prefix=WHOLE %s
; WHOLE: call i32 @llvm.amdgcn.readlane.i32(i32 %id, i32 3)

define amdgpu_kernel void @third_lane(ptr addrspace(1) %out) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %value = call i32 @llvm.amdgcn.ds.bpermute(i32 12, i32 %id)
  %half = lshr i32 %id, 5
  %place = getelementptr i32, ptr addrspace(1) %out, i32 %half
  store i32 %value, ptr addrspace(1) %place
  ret void
}
