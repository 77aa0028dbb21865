; An atomic through a buffer fat pointer passes the caches that a global one does.

; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -global-isel=0 -amdgpu-atomic-optimizer-strategy=None %s -o - | FileCheck --check-prefix=GFX942 %s
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -global-isel=1 -amdgpu-atomic-optimizer-strategy=None %s -o - | FileCheck --check-prefix=GFX942 %s
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1030 -global-isel=0 -amdgpu-atomic-optimizer-strategy=None %s -o - | FileCheck --check-prefix=GFX1030 %s
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1030 -global-isel=1 -amdgpu-atomic-optimizer-strategy=None %s -o - | FileCheck --check-prefix=GFX1030 %s
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1201 -global-isel=0 -amdgpu-atomic-optimizer-strategy=None %s -o - | FileCheck --check-prefix=GFX1201 %s
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1201 -global-isel=1 -amdgpu-atomic-optimizer-strategy=None %s -o - | FileCheck --check-prefix=GFX1201 %s

; GFX942: buffer_load_dword {{.*}} offen sc1
; GFX942: buffer_store_dword {{.*}} offen sc0 sc1
; GFX942: buffer_atomic_cmpswap {{.*}} offen sc0 sc1

; GFX1030: buffer_load_dword {{.*}} offen glc dlc

; GFX1201: buffer_load_b32 {{.*}} scope:SCOPE_DEV
; GFX1201: buffer_store_b32 {{.*}} scope:SCOPE_SYS
; GFX1201: buffer_atomic_cmpswap_b32 {{.*}} scope:SCOPE_SYS
define i32 @scopes(ptr addrspace(7) inreg %p) {
  %x = load atomic i32, ptr addrspace(7) %p syncscope("agent") monotonic, align 4
  store atomic i32 %x, ptr addrspace(7) %p monotonic, align 4
  %pair = cmpxchg ptr addrspace(7) %p, i32 %x, i32 1 monotonic monotonic
  %old = extractvalue { i32, i1 } %pair, 0
  ret i32 %old
}
