; The overflow flag of (x + y) + carry does not include the wrapping of x + y.

; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 < %s | FileCheck %s
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -global-isel=0 -verify-machineinstrs -filetype=obj %s -o %t.o
; RUN: ld.lld -shared %t.o -o %t
; RUN: llvm-amdgpu-run %t --kernel=k --arg=out:u32:6 --arg=in:u32:0,1,0xffffffff | FileCheck --match-full-lines --check-prefix=EXEC %s
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -global-isel=1 -verify-machineinstrs -filetype=obj %s -o %t.o
; RUN: ld.lld -shared %t.o -o %t
; RUN: llvm-amdgpu-run %t --kernel=k --arg=out:u32:6 --arg=in:u32:0,1,0xffffffff | FileCheck --match-full-lines --check-prefix=EXEC %s
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -global-isel=0 -verify-machineinstrs -filetype=obj %s -o %t.o
; RUN: ld.lld -shared %t.o -o %t
; RUN: llvm-amdgpu-run %t --kernel=k --arg=out:u32:6 --arg=in:u32:0,1,0xffffffff | FileCheck --match-full-lines --check-prefix=EXEC %s
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -global-isel=1 -verify-machineinstrs -filetype=obj %s -o %t.o
; RUN: ld.lld -shared %t.o -o %t
; RUN: llvm-amdgpu-run %t --kernel=k --arg=out:u32:6 --arg=in:u32:0,1,0xffffffff | FileCheck --match-full-lines --check-prefix=EXEC %s

; CHECK-LABEL: {{^}}add:
; CHECK: v_add_u32_e32 [[SUM:v[0-9]+]], v0, v1
; CHECK: v_addc_co_u32_e32 v{{[0-9]+}}, vcc, 0, [[SUM]], vcc
define i32 @add(i32 %x, i32 %y, i32 %a, i32 %b) {
  %first = call {i32, i1} @llvm.uadd.with.overflow.i32(i32 %a, i32 %b)
  %carry = extractvalue {i32, i1} %first, 1
  %c = zext i1 %carry to i32
  %inner = add i32 %x, %y
  %second = call {i32, i1} @llvm.uadd.with.overflow.i32(i32 %inner, i32 %c)
  %flag = extractvalue {i32, i1} %second, 1
  %r = zext i1 %flag to i32
  ret i32 %r
}

; CHECK-LABEL: {{^}}add_nuw:
; CHECK: v_addc_co_u32_e32 v{{[0-9]+}}, vcc, v0, v1, vcc
define i32 @add_nuw(i32 %x, i32 %y, i32 %a, i32 %b) {
  %first = call {i32, i1} @llvm.uadd.with.overflow.i32(i32 %a, i32 %b)
  %carry = extractvalue {i32, i1} %first, 1
  %c = zext i1 %carry to i32
  %inner = add nuw i32 %x, %y
  %second = call {i32, i1} @llvm.uadd.with.overflow.i32(i32 %inner, i32 %c)
  %flag = extractvalue {i32, i1} %second, 1
  %r = zext i1 %flag to i32
  ret i32 %r
}

define i32 @sub(i32 %x, i32 %y, i32 %a, i32 %b) {
  %first = call {i32, i1} @llvm.usub.with.overflow.i32(i32 %a, i32 %b)
  %carry = extractvalue {i32, i1} %first, 1
  %c = zext i1 %carry to i32
  %inner = sub i32 %x, %y
  %second = call {i32, i1} @llvm.usub.with.overflow.i32(i32 %inner, i32 %c)
  %flag = extractvalue {i32, i1} %second, 1
  %r = zext i1 %flag to i32
  ret i32 %r
}

define i32 @add64(i32 %x, i32 %y, i32 %a, i32 %b) {
  %inner = add i32 %x, %y
  %low = insertelement <2 x i32> poison, i32 %a, i32 0
  %pair = insertelement <2 x i32> %low, i32 %inner, i32 1
  %lhs = bitcast <2 x i32> %pair to i64
  %rhs = zext i32 %b to i64
  %wide = call {i64, i1} @llvm.uadd.with.overflow.i64(i64 %lhs, i64 %rhs)
  %flag = extractvalue {i64, i1} %wide, 1
  %r = zext i1 %flag to i32
  ret i32 %r
}

define i32 @sub64(i32 %x, i32 %y, i32 %a, i32 %b) {
  %inner = sub i32 %x, %y
  %low = insertelement <2 x i32> poison, i32 %a, i32 0
  %pair = insertelement <2 x i32> %low, i32 %inner, i32 1
  %lhs = bitcast <2 x i32> %pair to i64
  %rhs = zext i32 %b to i64
  %wide = call {i64, i1} @llvm.usub.with.overflow.i64(i64 %lhs, i64 %rhs)
  %flag = extractvalue {i64, i1} %wide, 1
  %r = zext i1 %flag to i32
  ret i32 %r
}

; EXEC: 0 1 0 1 0 0
define amdgpu_kernel void @k(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %row = getelementptr [3 x i32], ptr addrspace(1) %in, i32 %id
  %zero.ptr = getelementptr i32, ptr addrspace(1) %row, i32 0
  %zero = load i32, ptr addrspace(1) %zero.ptr
  %one.ptr = getelementptr i32, ptr addrspace(1) %row, i32 1
  %one = load i32, ptr addrspace(1) %one.ptr
  %max.ptr = getelementptr i32, ptr addrspace(1) %row, i32 2
  %max = load i32, ptr addrspace(1) %max.ptr
  %r0 = call i32 @add(i32 %max, i32 %one, i32 %zero, i32 %zero)
  %out0 = getelementptr i32, ptr addrspace(1) %out, i32 0
  store i32 %r0, ptr addrspace(1) %out0
  %r1 = call i32 @add(i32 %max, i32 %zero, i32 %max, i32 %one)
  %out1 = getelementptr i32, ptr addrspace(1) %out, i32 1
  store i32 %r1, ptr addrspace(1) %out1
  %r2 = call i32 @sub(i32 %zero, i32 %one, i32 %zero, i32 %zero)
  %out2 = getelementptr i32, ptr addrspace(1) %out, i32 2
  store i32 %r2, ptr addrspace(1) %out2
  %r3 = call i32 @sub(i32 %one, i32 %one, i32 %zero, i32 %one)
  %out3 = getelementptr i32, ptr addrspace(1) %out, i32 3
  store i32 %r3, ptr addrspace(1) %out3
  %r4 = call i32 @add64(i32 %max, i32 %one, i32 %zero, i32 %zero)
  %out4 = getelementptr i32, ptr addrspace(1) %out, i32 4
  store i32 %r4, ptr addrspace(1) %out4
  %r5 = call i32 @sub64(i32 %zero, i32 %one, i32 %zero, i32 %zero)
  %out5 = getelementptr i32, ptr addrspace(1) %out, i32 5
  store i32 %r5, ptr addrspace(1) %out5
  ret void
}
