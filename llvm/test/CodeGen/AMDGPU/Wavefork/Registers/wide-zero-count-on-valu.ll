; A 64-bit count of zeros that moves to the VALU must not wrap -1 + 32 to 31.

; RUN: llc -global-isel=0 -mtriple=amdgcn-amd-amdhsa -mcpu=gfx700 -verify-machineinstrs < %s | FileCheck %s
; RUN: llc -global-isel=0 -mtriple=amdgcn-amd-amdhsa -mcpu=gfx803 -verify-machineinstrs < %s | FileCheck %s

; CHECK-LABEL: {{^}}leading:
; CHECK-NOT: v_add_{{[iu]}}32_e32 v{{[0-9]+}}, vcc, 32,
; CHECK: v_or_b32_e32 v{{[0-9]+}}, 32, v
define amdgpu_kernel void @leading(ptr addrspace(1) %out, ptr addrspace(3) %in) {
  %x = load i64, ptr addrspace(3) %in
  %r = call i64 @llvm.ctlz(i64 %x, i1 false)
  store i64 %r, ptr addrspace(1) %out
  ret void
}

; CHECK-LABEL: {{^}}trailing:
; CHECK-NOT: v_add_{{[iu]}}32_e32 v{{[0-9]+}}, vcc, 32,
; CHECK: v_or_b32_e32 v{{[0-9]+}}, 32, v
define amdgpu_kernel void @trailing(ptr addrspace(1) %out, ptr addrspace(3) %in) {
  %x = load i64, ptr addrspace(3) %in
  %r = call i64 @llvm.cttz(i64 %x, i1 false)
  store i64 %r, ptr addrspace(1) %out
  ret void
}
