; Stores of fat pointers, moves and weak exchanges through them are lowered.

; RUN: split-file %s %t
; RUN: opt -S -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -passes=amdgpu-lower-buffer-fat-pointers %t/ok.ll | FileCheck %s
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -global-isel=0 -filetype=null %t/ok.ll
; RUN: not opt -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -passes=amdgpu-lower-buffer-fat-pointers -disable-output %t/refused.ll 2>&1 | FileCheck --check-prefix=MOVE %s
; RUN: not llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -filetype=null %t/refused.ll 2>&1 | FileCheck --check-prefix=ERR %s

;--- ok.ll
; CHECK-LABEL: @store_twice(
; CHECK: left:
; CHECK: [[A:%.*]] = or i160
; CHECK-NEXT: store i160 [[A]],
; CHECK: right:
; CHECK: [[B:%.*]] = or i160
; CHECK-NEXT: store i160 [[B]],
define void @store_twice(ptr addrspace(7) %p, ptr addrspace(1) %x, ptr addrspace(1) %y, i1 %c) {
  br i1 %c, label %left, label %right
left:
  store ptr addrspace(7) %p, ptr addrspace(1) %x
  ret void
right:
  store ptr addrspace(7) %p, ptr addrspace(1) %y
  ret void
}

; CHECK-LABEL: @move(
; CHECK-COUNT-2: @llvm.amdgcn.raw.ptr.buffer.load.v4i32
; CHECK-COUNT-2: @llvm.amdgcn.raw.ptr.buffer.store.v4i32
define void @move(ptr addrspace(7) inreg %to, ptr addrspace(7) inreg %from) {
  call void @llvm.memmove(ptr addrspace(7) align 16 %to, ptr addrspace(7) align 16 %from, i32 32, i1 false)
  ret void
}

; CHECK-LABEL: @weak(
; CHECK: [[OLD:%.*]] = call i32 @llvm.amdgcn.raw.ptr.buffer.atomic.cmpswap
; CHECK: icmp eq i32 [[OLD]], %expected
define i1 @weak(ptr addrspace(7) inreg %p, i32 %expected) {
  %pair = cmpxchg weak ptr addrspace(7) %p, i32 %expected, i32 1 monotonic monotonic
  %done = extractvalue { i32, i1 } %pair, 1
  ret i1 %done
}

; CHECK-LABEL: @odd_types(
; CHECK-NOT: call
; CHECK: call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load.v4i32
; CHECK-NOT: call
; CHECK: call void @llvm.amdgcn.raw.ptr.buffer.store.v4i32
; CHECK-NEXT: ret void
define void @odd_types(ptr addrspace(7) inreg %p, ptr addrspace(7) inreg %q) {
  call void @llvm.prefetch(ptr addrspace(7) %p, i32 0, i32 3, i32 1)
  %empty = load {}, ptr addrspace(7) %p
  store {} %empty, ptr addrspace(7) %q
  %quad = load { fp128, [0 x i8] }, ptr addrspace(7) %p
  store { fp128, [0 x i8] } %quad, ptr addrspace(7) %q
  ret void
}

;--- refused.ll
; MOVE: in function move {{.*}}: llvm.memmove.p7.p1.i32 is not supported on gfx942
define void @move(ptr addrspace(7) %to, ptr addrspace(1) %from, i32 %n) {
  call void @llvm.memmove(ptr addrspace(7) %to, ptr addrspace(1) %from, i32 %n, i1 false)
  ret void
}

; ERR-DAG: in function to {{.*}}: addrspacecast to a buffer fat pointer is not supported on gfx942
define i32 @to(ptr addrspace(1) %p) {
  %fat = addrspacecast ptr addrspace(1) %p to ptr addrspace(7)
  %v = load volatile i32, ptr addrspace(7) %fat
  ret i32 %v
}

; ERR-DAG: in function from {{.*}}: addrspacecast from a buffer fat pointer is not supported on gfx942
define ptr @from(ptr addrspace(7) %p) {
  %flat = addrspacecast ptr addrspace(7) %p to ptr
  ret ptr %flat
}
