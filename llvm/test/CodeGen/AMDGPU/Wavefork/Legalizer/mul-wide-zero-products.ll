; A word of a wide product is defined even if all its partial products are zero.

; RUN: llc -global-isel -mtriple=amdgcn-amd-amdhsa -mcpu=gfx90a -verify-machineinstrs < %s | FileCheck %s
; RUN: %run_everywhere %s | FileCheck --match-full-lines --check-prefix=EXEC %s

; (2^40 - 1)^2 = 65535 * 2^64 + (2^64 - 2^41 + 1)
; KERNEL: product --arg=inout:i64:-1,-1,-1,-1
; EXEC: product: -2199023255551 65535 -1 -1
; CHECK-LABEL: {{^}}product:
; CHECK: global_store_dwordx4
define amdgpu_kernel void @product(ptr addrspace(1) %data) {
  %a = load i128, ptr addrspace(1) %data
  %second = getelementptr i128, ptr addrspace(1) %data, i32 1
  %b = load i128, ptr addrspace(1) %second
  %x = and i128 %a, 1099511627775
  %y = and i128 %b, 1099511627775
  %r = mul i128 %x, %y
  store i128 %r, ptr addrspace(1) %data
  ret void
}
