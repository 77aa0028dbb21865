; The bytes that an arithmetic shift brings in are neither zero nor data.

; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 < %s | FileCheck %s
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -global-isel=0 -verify-machineinstrs -filetype=obj %s -o %t.o
; RUN: ld.lld -shared %t.o -o %t
; RUN: llvm-amdgpu-run %t --kernel=k --arg=out:u32:3 --arg=in:u32:0x92345678,0xa0b0c0d | FileCheck --match-full-lines --check-prefix=EXEC %s
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -global-isel=1 -verify-machineinstrs -filetype=obj %s -o %t.o
; RUN: ld.lld -shared %t.o -o %t
; RUN: llvm-amdgpu-run %t --kernel=k --arg=out:u32:3 --arg=in:u32:0x92345678,0xa0b0c0d | FileCheck --match-full-lines --check-prefix=EXEC %s
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -global-isel=0 -verify-machineinstrs -filetype=obj %s -o %t.o
; RUN: ld.lld -shared %t.o -o %t
; RUN: llvm-amdgpu-run %t --kernel=k --arg=out:u32:3 --arg=in:u32:0x92345678,0xa0b0c0d | FileCheck --match-full-lines --check-prefix=EXEC %s
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -global-isel=1 -verify-machineinstrs -filetype=obj %s -o %t.o
; RUN: ld.lld -shared %t.o -o %t
; RUN: llvm-amdgpu-run %t --kernel=k --arg=out:u32:3 --arg=in:u32:0x92345678,0xa0b0c0d | FileCheck --match-full-lines --check-prefix=EXEC %s

; CHECK-LABEL: {{^}}masked_sign:
; CHECK: v_ashrrev_i32_e32 [[SIGN:v[0-9]+]], {{24|31}}, v0
; CHECK: v_perm_b32 v0, {{.*}}[[SIGN]]
define i32 @masked_sign(i32 %x, i32 %y) {
  %shifted = ashr i32 %x, 24
  %byte1 = and i32 %shifted, 65280
  %y.down = lshr i32 %y, 8
  %byte0 = and i32 %y.down, 255
  %high = shl i32 %y, 16
  %low = or i32 %byte1, %byte0
  %r = or i32 %low, %high
  ret i32 %r
}

define i32 @data_and_sign(i32 %x) {
  %low = and i32 %x, 65535
  %shifted = ashr i32 %x, 8
  %high = and i32 %shifted, -65536
  %r = or i32 %low, %high
  ret i32 %r
}

; CHECK-LABEL: {{^}}overlapping_sign:
; CHECK-NOT: v_perm_b32
; CHECK: s_setpc_b64
define i32 @overlapping_sign(i32 %x, i32 %y) {
  %low = ashr i32 %x, 24
  %high = shl i32 %y, 8
  %r = or i32 %low, %high
  ret i32 %r
}

; EXEC: 202243852 4287780472 4294967186
define amdgpu_kernel void @k(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %row = getelementptr [2 x i32], ptr addrspace(1) %in, i32 %id
  %x.ptr = getelementptr i32, ptr addrspace(1) %row, i32 0
  %x = load i32, ptr addrspace(1) %x.ptr
  %y.ptr = getelementptr i32, ptr addrspace(1) %row, i32 1
  %y = load i32, ptr addrspace(1) %y.ptr
  %r0 = call i32 @masked_sign(i32 %x, i32 %y)
  %out0 = getelementptr i32, ptr addrspace(1) %out, i32 0
  store i32 %r0, ptr addrspace(1) %out0
  %r1 = call i32 @data_and_sign(i32 %x)
  %out1 = getelementptr i32, ptr addrspace(1) %out, i32 1
  store i32 %r1, ptr addrspace(1) %out1
  %r2 = call i32 @overlapping_sign(i32 %x, i32 %y)
  %out2 = getelementptr i32, ptr addrspace(1) %out, i32 2
  store i32 %r2, ptr addrspace(1) %out2
  ret void
}
