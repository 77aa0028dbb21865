; scale_offset scales in 64 bits, so it cannot replace a 32-bit shift that wraps.

; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1250 -global-isel=0 < %s | FileCheck %s
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1250 -global-isel=1 < %s | FileCheck %s
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1250 -global-isel=0 -verify-machineinstrs -filetype=obj %s -o %t.o
; RUN: ld.lld -shared %t.o -o %t
; RUN: llvm-amdgpu-run %t --kernel=k --arg=out:u32:2 --arg=in:u32:0x40000001,42 --arg=u32:0x40000001 | FileCheck --match-full-lines --check-prefix=EXEC %s
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1250 -global-isel=1 -verify-machineinstrs -filetype=obj %s -o %t.o
; RUN: ld.lld -shared %t.o -o %t
; RUN: llvm-amdgpu-run %t --kernel=k --arg=out:u32:2 --arg=in:u32:0x40000001,42 --arg=u32:0x40000001 | FileCheck --match-full-lines --check-prefix=EXEC %s

; CHECK-LABEL: {{^}}wraps:
; CHECK: global_load_b32 v0, v{{[0-9]+}}, s[0:1]{{$}}
define i32 @wraps(ptr addrspace(1) inreg %base, i32 %i) {
  %bytes = shl i32 %i, 2
  %offset = sext i32 %bytes to i64
  %ptr = getelementptr i8, ptr addrspace(1) %base, i64 %offset
  %r = load i32, ptr addrspace(1) %ptr
  ret i32 %r
}

; CHECK-LABEL: {{^}}no_wrap:
; CHECK: global_load_b32 v0, v{{[0-9]+}}, s[0:1] scale_offset
define i32 @no_wrap(ptr addrspace(1) inreg %base, i32 %i) {
  %bytes = shl nsw i32 %i, 2
  %offset = sext i32 %bytes to i64
  %ptr = getelementptr i8, ptr addrspace(1) %base, i64 %offset
  %r = load i32, ptr addrspace(1) %ptr
  ret i32 %r
}

; CHECK-LABEL: {{^}}scalar_wraps:
; CHECK-NOT: scale_offset
; CHECK: s_set_pc_i64
define i32 @scalar_wraps(ptr addrspace(4) inreg %base, i32 inreg %i) {
  %bytes = shl i32 %i, 2
  %offset = zext i32 %bytes to i64
  %ptr = getelementptr i8, ptr addrspace(4) %base, i64 %offset
  %r = load i32, ptr addrspace(4) %ptr
  ret i32 %r
}

; EXEC: 42 42
define amdgpu_kernel void @k(ptr addrspace(1) %out, ptr addrspace(1) %in, i32 %j) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %row = getelementptr [1 x i32], ptr addrspace(1) %in, i32 %id
  %i.ptr = getelementptr i32, ptr addrspace(1) %row, i32 0
  %i = load i32, ptr addrspace(1) %i.ptr
  %constant = addrspacecast ptr addrspace(1) %in to ptr addrspace(4)
  %r0 = call i32 @wraps(ptr addrspace(1) inreg %in, i32 %i)
  %out0 = getelementptr i32, ptr addrspace(1) %out, i32 0
  store i32 %r0, ptr addrspace(1) %out0
  %r1 = call i32 @scalar_wraps(ptr addrspace(4) inreg %constant, i32 inreg %j)
  %out1 = getelementptr i32, ptr addrspace(1) %out, i32 1
  store i32 %r1, ptr addrspace(1) %out1
  ret void
}
