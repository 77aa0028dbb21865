; An atomic load or store may have a pointer for its value, and a uniform address.

; RUN: llc -global-isel -mtriple=amdgcn -mcpu=gfx600 -verify-machineinstrs < %s | FileCheck --check-prefixes=CHECK,GFX6 %s
; RUN: llc -global-isel -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1201 -verify-machineinstrs < %s | FileCheck --check-prefixes=CHECK,GFX12 %s

; CHECK-LABEL: uniform_atomics:
; GFX6: buffer_load_dwordx2 {{.*}} glc
; GFX6: buffer_store_short
; GFX12: global_load_b64 {{.*}} scope:SCOPE_SYS
; GFX12: global_store_b16 {{.*}} scope:SCOPE_SYS
define amdgpu_kernel void @uniform_atomics(ptr addrspace(1) %p) {
  %q = load atomic ptr addrspace(1), ptr addrspace(1) %p monotonic, align 8
  store atomic i16 1, ptr addrspace(1) %p monotonic, align 2
  store i32 0, ptr addrspace(1) %q
  ret void
}
