; A 24-bit product ignores the high byte of each operand, also when it is folded
; into a 64-bit add or into the scaled offset of a load.

; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 < %s | FileCheck %s
; RUN: %run_everywhere %s | FileCheck --match-full-lines --check-prefix=EXEC %s

; 0x1000003 * 0x2000005 + 7
; KERNEL: add --arg=inout:u32:16777219,33554437,7,0
; EXEC: add: 16777219 33554437 22 0
define amdgpu_kernel void @add(ptr addrspace(1) %data) {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %at = getelementptr i32, ptr addrspace(1) %data, i32 %lane
  %at1 = getelementptr i32, ptr addrspace(1) %at, i32 1
  %at2 = getelementptr i32, ptr addrspace(1) %at, i32 2
  %x = load i32, ptr addrspace(1) %at
  %y = load i32, ptr addrspace(1) %at1
  %z = load i64, ptr addrspace(1) %at2, align 4
  %product = call i64 @llvm.amdgcn.mul.u24.i64(i32 %x, i32 %y)
  %r = add i64 %product, %z
  store i64 %r, ptr addrspace(1) %at2, align 4
  ret void
}

; The same from plain IR, whose masks are dropped as the product ignores them.
; KERNEL: masked --arg=inout:u32:16777219,33554437,7,0
; EXEC: masked: 16777219 33554437 22 0
define amdgpu_kernel void @masked(ptr addrspace(1) %data) {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %at = getelementptr i32, ptr addrspace(1) %data, i32 %lane
  %at1 = getelementptr i32, ptr addrspace(1) %at, i32 1
  %at2 = getelementptr i32, ptr addrspace(1) %at, i32 2
  %x = load i32, ptr addrspace(1) %at
  %y = load i32, ptr addrspace(1) %at1
  %z = load i64, ptr addrspace(1) %at2, align 4
  %x24 = and i32 %x, 16777215
  %y24 = and i32 %y, 16777215
  %x64 = zext i32 %x24 to i64
  %y64 = zext i32 %y24 to i64
  %product = mul i64 %x64, %y64
  %r = add i64 %product, %z
  store i64 %r, ptr addrspace(1) %at2, align 4
  ret void
}

; KERNEL: scale --arg=inout:u32:16777217,0,0,9,8,7
; EXEC: scale: 9 8 7 9 8 7
define amdgpu_kernel void @scale(ptr addrspace(1) %data) {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %at = getelementptr i32, ptr addrspace(1) %data, i32 %lane
  %index = load i32, ptr addrspace(1) %at
  %offset = call i64 @llvm.amdgcn.mul.u24.i64(i32 %index, i32 12)
  %from = getelementptr i8, ptr addrspace(1) %data, i64 %offset
  %r = load <3 x i32>, ptr addrspace(1) %from, align 4
  store <3 x i32> %r, ptr addrspace(1) %at, align 4
  ret void
}

; CHECK-LABEL: {{^}}narrow:
; CHECK: v_mad_u64_u32
define i64 @narrow(i32 %x, i32 %y, i64 %z) {
  %x24 = lshr i32 %x, 8
  %y24 = lshr i32 %y, 8
  %product = call i64 @llvm.amdgcn.mul.u24.i64(i32 %x24, i32 %y24)
  %r = add i64 %product, %z
  ret i64 %r
}
