; Both selectors compile these intrinsics.

; RUN: llc -global-isel=0 -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -verify-machineinstrs < %s | FileCheck --check-prefix=CODE %s
; RUN: llc -global-isel=1 -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -verify-machineinstrs < %s | FileCheck --check-prefix=CODE %s
; RUN: %run_everywhere %s | FileCheck --match-full-lines %s
; GPUS: gfx1(0|1|20).*

; KERNEL: constant_predicates --block=3 --arg=out:u64:2 --arg=f32:1
; CHECK: constant_predicates: 0 7
define amdgpu_kernel void @constant_predicates(ptr addrspace(1) %out, float %x) {
  %never = call i64 @llvm.amdgcn.fcmp(float %x, float %x, i32 0)
  %always = call i64 @llvm.amdgcn.fcmp(float %x, float %x, i32 15)
  %second = getelementptr i64, ptr addrspace(1) %out, i32 1
  store i64 %never, ptr addrspace(1) %out
  store i64 %always, ptr addrspace(1) %second
  ret void
}

; KERNEL: byte --block=2 --arg=inout:u8:200,9
; CHECK: byte: 200 200
define amdgpu_kernel void @byte(ptr addrspace(1) %data) {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %at = getelementptr i8, ptr addrspace(1) %data, i32 %lane
  %own = load i8, ptr addrspace(1) %at
  %first = call i8 @llvm.amdgcn.readfirstlane(i8 %own)
  store i8 %first, ptr addrspace(1) %at
  ret void
}

; KERNEL: least --arg=inout:f32:3
; CHECK: least: 2
; CODE-LABEL: least:
; CODE: global_atomic_min_f32
define amdgpu_kernel void @least(ptr addrspace(1) %data) {
  %old = call float @llvm.amdgcn.global.atomic.fmin.num(ptr addrspace(1) %data, float 2.0)
  ret void
}

; A kernel whose callees use no LDS has no number.
; CODE-LABEL: no_number:
; CODE: s_endpgm
define amdgpu_kernel void @no_number(ptr addrspace(1) %out) {
  %number = call i32 @llvm.amdgcn.lds.kernel.id()
  store i32 %number, ptr addrspace(1) %out
  ret void
}
