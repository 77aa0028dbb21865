; Both selectors drop what a 24-bit product ignores, and find a magnitude.

; RUN: llc -global-isel=0 -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -verify-machineinstrs < %s | FileCheck %s
; RUN: llc -global-isel=1 -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -verify-machineinstrs < %s | FileCheck %s
; RUN: llc -global-isel=1 -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -verify-machineinstrs < %s | FileCheck %s
; RUN: %run_everywhere %s | FileCheck --match-full-lines --check-prefix=EXEC %s

; The high byte of each factor is junk: -3 * 5.
; KERNEL: product --arg=inout:i32:33554429 --arg=i32:16777221
; EXEC: product: -15
; CHECK-LABEL: product:
; CHECK-NOT: _bfe_i32
; CHECK: v_mul_i32_i24
define amdgpu_kernel void @product(ptr addrspace(1) %data, i32 %y) {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %at = getelementptr i32, ptr addrspace(1) %data, i32 %lane
  %x = load i32, ptr addrspace(1) %at
  %x.high = shl i32 %x, 8
  %x24 = ashr i32 %x.high, 8
  %y.high = shl i32 %y, 8
  %y24 = ashr i32 %y.high, 8
  %r = mul i32 %x24, %y24
  store i32 %r, ptr addrspace(1) %at
  ret void
}

; KERNEL: magnitude --arg=out:i32:1 --arg=i32:-9
; KERNEL: magnitude --arg=out:i32:1 --arg=i32:-2147483648
; EXEC: magnitude: 9
; EXEC: magnitude: -2147483648
; CHECK-LABEL: magnitude:
; CHECK: s_abs_i32
define amdgpu_kernel void @magnitude(ptr addrspace(1) %out, i32 %x) {
  %sign = ashr i32 %x, 31
  %sum = add i32 %x, %sign
  %r = xor i32 %sum, %sign
  store i32 %r, ptr addrspace(1) %out
  ret void
}
