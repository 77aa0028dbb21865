; gfx1250 sign-extends the VGPR offset from an SGPR base, so an unsigned offset
; can only be used if its top bit is clear.

; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1250 -global-isel=0 < %s | FileCheck %s
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1250 -global-isel=1 < %s | FileCheck %s
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1250 -global-isel=0 -verify-machineinstrs -filetype=obj %s -o %t.o
; RUN: ld.lld -shared %t.o -o %t
; RUN: llvm-amdgpu-run %t --kernel=k --arg=out:u32:2 --arg=in:u32:0x80000004,42 --arg=i64:-2147483648 | FileCheck --match-full-lines --check-prefix=EXEC %s
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1250 -global-isel=1 -verify-machineinstrs -filetype=obj %s -o %t.o
; RUN: ld.lld -shared %t.o -o %t
; RUN: llvm-amdgpu-run %t --kernel=k --arg=out:u32:2 --arg=in:u32:0x80000004,42 --arg=i64:-2147483648 | FileCheck --match-full-lines --check-prefix=EXEC %s

; CHECK-LABEL: {{^}}unsigned:
; CHECK: global_load_b32 v0, v[{{[0-9:]+}}], off{{$}}
define i32 @unsigned(ptr addrspace(1) inreg %base, i32 %i) {
  %offset = zext i32 %i to i64
  %ptr = getelementptr i8, ptr addrspace(1) %base, i64 %offset
  %r = load i32, ptr addrspace(1) %ptr
  ret i32 %r
}

; CHECK-LABEL: {{^}}unsigned_index:
; CHECK: global_load_b32 v0, v[{{[0-9:]+}}], off{{$}}
define i32 @unsigned_index(ptr addrspace(1) inreg %base, i32 %i) {
  %offset = zext i32 %i to i64
  %ptr = getelementptr i32, ptr addrspace(1) %base, i64 %offset
  %r = load i32, ptr addrspace(1) %ptr
  ret i32 %r
}

; CHECK-LABEL: {{^}}small_unsigned:
; CHECK: global_load_b32 v0, v{{[0-9]+}}, s[0:1]{{$}}
define i32 @small_unsigned(ptr addrspace(1) inreg %base, i32 %i) {
  %half = lshr i32 %i, 1
  %offset = zext i32 %half to i64
  %ptr = getelementptr i8, ptr addrspace(1) %base, i64 %offset
  %r = load i32, ptr addrspace(1) %ptr
  ret i32 %r
}

; CHECK-LABEL: {{^}}not_negative:
; CHECK: global_load_b32 v0, v0, s[0:1]{{$}}
define i32 @not_negative(ptr addrspace(1) inreg %base, i32 %i) {
  %offset = zext nneg i32 %i to i64
  %ptr = getelementptr i8, ptr addrspace(1) %base, i64 %offset
  %r = load i32, ptr addrspace(1) %ptr
  ret i32 %r
}

; CHECK-LABEL: {{^}}signed:
; CHECK: global_load_b32 v0, v{{[0-9]+}}, s[0:1]{{$}}
define i32 @signed(ptr addrspace(1) inreg %base, i32 %i) {
  %offset = sext i32 %i to i64
  %ptr = getelementptr i8, ptr addrspace(1) %base, i64 %offset
  %r = load i32, ptr addrspace(1) %ptr
  ret i32 %r
}

; EXEC: 42 42
define amdgpu_kernel void @k(ptr addrspace(1) %out, ptr addrspace(1) %in, i64 %bias) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %row = getelementptr [1 x i32], ptr addrspace(1) %in, i32 %id
  %i.ptr = getelementptr i32, ptr addrspace(1) %row, i32 0
  %i = load i32, ptr addrspace(1) %i.ptr
  %base = getelementptr i8, ptr addrspace(1) %in, i64 %bias
  %index.base = getelementptr i32, ptr addrspace(1) %in, i64 %bias
  %index = sub i32 %i, 3
  %r0 = call i32 @unsigned(ptr addrspace(1) inreg %base, i32 %i)
  %out0 = getelementptr i32, ptr addrspace(1) %out, i32 0
  store i32 %r0, ptr addrspace(1) %out0
  %r1 = call i32 @unsigned_index(ptr addrspace(1) inreg %index.base, i32 %index)
  %out1 = getelementptr i32, ptr addrspace(1) %out, i32 1
  store i32 %r1, ptr addrspace(1) %out1
  ret void
}
