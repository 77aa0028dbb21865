; Sign extension from 33 to 63 bits takes the sign from the high half.

; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -global-isel < %s | FileCheck %s
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -global-isel=0 -verify-machineinstrs -filetype=obj %s -o %t.o
; RUN: ld.lld -shared %t.o -o %t
; RUN: llvm-amdgpu-run %t --kernel=k --arg=out:i64:2 --arg=in:i64:0x1234fffffffffffe,0x8000000000ff | FileCheck --match-full-lines --check-prefix=EXEC %s
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -global-isel=1 -verify-machineinstrs -filetype=obj %s -o %t.o
; RUN: ld.lld -shared %t.o -o %t
; RUN: llvm-amdgpu-run %t --kernel=k --arg=out:i64:2 --arg=in:i64:0x1234fffffffffffe,0x8000000000ff | FileCheck --match-full-lines --check-prefix=EXEC %s

; CHECK-LABEL: {{^}}from48:
; CHECK: v_bfe_i32 v1, v1, 0, 16
define i64 @from48(i64 %x) {
  %narrow = trunc i64 %x to i48
  %r = sext i48 %narrow to i64
  ret i64 %r
}

; EXEC: -2 -140737488355073
define amdgpu_kernel void @k(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %row = getelementptr [2 x i64], ptr addrspace(1) %in, i32 %id
  %x.ptr = getelementptr i64, ptr addrspace(1) %row, i32 0
  %x = load i64, ptr addrspace(1) %x.ptr
  %y.ptr = getelementptr i64, ptr addrspace(1) %row, i32 1
  %y = load i64, ptr addrspace(1) %y.ptr
  %r0 = call i64 @from48(i64 %x)
  %out0 = getelementptr i64, ptr addrspace(1) %out, i32 0
  store i64 %r0, ptr addrspace(1) %out0
  %r1 = call i64 @from48(i64 %y)
  %out1 = getelementptr i64, ptr addrspace(1) %out, i32 1
  store i64 %r1, ptr addrspace(1) %out1
  ret void
}
