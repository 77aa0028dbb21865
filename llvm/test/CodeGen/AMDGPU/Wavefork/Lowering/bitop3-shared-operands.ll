; V_BITOP3 gets the right table when a subexpression is used twice, and covers
; both halves of a packed value.

; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx950 -global-isel=0 < %s | FileCheck %s
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx950 -global-isel=1 < %s | FileCheck %s
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx950 -global-isel=0 -verify-machineinstrs -filetype=obj %s -o %t.o
; RUN: ld.lld -shared %t.o -o %t
; RUN: llvm-amdgpu-run %t --kernel=k --arg=out:u32:2 --arg=in:u32:0xf000f0,0xcc00cc,0xaa00aa | FileCheck --match-full-lines --check-prefix=EXEC %s
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx950 -global-isel=1 -verify-machineinstrs -filetype=obj %s -o %t.o
; RUN: ld.lld -shared %t.o -o %t
; RUN: llvm-amdgpu-run %t --kernel=k --arg=out:u32:2 --arg=in:u32:0xf000f0,0xcc00cc,0xaa00aa | FileCheck --match-full-lines --check-prefix=EXEC %s
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1250 -global-isel=0 -verify-machineinstrs -filetype=obj %s -o %t.o
; RUN: ld.lld -shared %t.o -o %t
; RUN: llvm-amdgpu-run %t --kernel=k --arg=out:u32:2 --arg=in:u32:0xf000f0,0xcc00cc,0xaa00aa | FileCheck --match-full-lines --check-prefix=EXEC %s
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1250 -global-isel=1 -verify-machineinstrs -filetype=obj %s -o %t.o
; RUN: ld.lld -shared %t.o -o %t
; RUN: llvm-amdgpu-run %t --kernel=k --arg=out:u32:2 --arg=in:u32:0xf000f0,0xcc00cc,0xaa00aa | FileCheck --match-full-lines --check-prefix=EXEC %s

; CHECK-LABEL: {{^}}shared:
; Over the sources (b ^ d, a, c), the result is c & !a | (b ^ d) & (a | c).
; CHECK: v_bitop3_b32 v0, v1, v0, v2 bitop3:0xe2
define i32 @shared(i32 %a, i32 %b, i32 %c) {
  %u = or i32 %c, %a
  %both = and i32 %a, %u
  %d = xor i32 %both, %u
  %flipped = xor i32 %d, %b
  %masked = and i32 %flipped, %u
  %r = or i32 %masked, %d
  ret i32 %r
}

; CHECK-LABEL: {{^}}packed:
; CHECK: v_bitop3_b32
define i32 @packed(<2 x i16> %a, <2 x i16> %b, <2 x i16> %c) {
  %both = and <2 x i16> %c, %a
  %flipped = xor <2 x i16> %both, %b
  %either = or <2 x i16> %flipped, %a
  %v = xor <2 x i16> %either, %b
  %r = bitcast <2 x i16> %v to i32
  ret i32 %r
}

; EXEC: 13238474 3145776
define amdgpu_kernel void @k(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %row = getelementptr [3 x i32], ptr addrspace(1) %in, i32 %id
  %a.ptr = getelementptr i32, ptr addrspace(1) %row, i32 0
  %a = load i32, ptr addrspace(1) %a.ptr
  %b.ptr = getelementptr i32, ptr addrspace(1) %row, i32 1
  %b = load i32, ptr addrspace(1) %b.ptr
  %c.ptr = getelementptr i32, ptr addrspace(1) %row, i32 2
  %c = load i32, ptr addrspace(1) %c.ptr
  %va = bitcast i32 %a to <2 x i16>
  %vb = bitcast i32 %b to <2 x i16>
  %vc = bitcast i32 %c to <2 x i16>
  %r0 = call i32 @shared(i32 %a, i32 %b, i32 %c)
  %out0 = getelementptr i32, ptr addrspace(1) %out, i32 0
  store i32 %r0, ptr addrspace(1) %out0
  %r1 = call i32 @packed(<2 x i16> %va, <2 x i16> %vb, <2 x i16> %vc)
  %out1 = getelementptr i32, ptr addrspace(1) %out, i32 1
  store i32 %r1, ptr addrspace(1) %out1
  ret void
}
