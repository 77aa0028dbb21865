; RUN: llc -mtriple=amdgcn--amdpal -mcpu=gfx900 -global-isel=0 < %s | FileCheck %s
; RUN: llc -mtriple=amdgcn--amdpal -mcpu=gfx900 -global-isel=1 < %s | FileCheck %s
; RUN: llc -mtriple=amdgcn--amdpal -mcpu=gfx1030 -global-isel=0 < %s | FileCheck %s
; RUN: llc -mtriple=amdgcn--amdpal -mcpu=gfx1030 -global-isel=1 < %s | FileCheck %s

; A volatile access keeps its array in scratch, so a PAL shader still loads the
; scratch descriptor from the GIT and asks for scratch memory. The same array
; without one needs neither.

; CHECK-LABEL: {{^}}pixel:
; CHECK: s_getpc_b64 s[[[#GIT:]]:
; CHECK: s_mov_b32 s[[#GIT]], s0
; CHECK: s_load_dwordx4 [[DESC:s\[[0-9:]+\]]], s[[[#GIT]]:[[#GIT+1]]], 0x0
; CHECK: buffer_load_dword v0, v{{[0-9]+}}, [[DESC]], 0 offen
define amdgpu_ps float @pixel(<8 x float> %v, i32 %i) {
  %a = alloca [4 x {float, float}], addrspace(5)
  store <8 x float> %v, ptr addrspace(5) %a, align 4
  %p = getelementptr {float, float}, ptr addrspace(5) %a, i32 %i, i32 1
  %x = load volatile float, ptr addrspace(5) %p
  ret float %x
}

; CHECK-LABEL: {{^}}compute:
; CHECK: s_movk_i32 s[[#HIGH:]], 0x1234
; CHECK: s_mov_b32 s[[#HIGH-1]], s0
; CHECK: s_load_dwordx4 [[DESC:s\[[0-9:]+\]]], s[[[#HIGH-1]]:[[#HIGH]]], 0x10
; CHECK: buffer_load_dword v0, v{{[0-9]+}}, [[DESC]], 0 offen
define amdgpu_cs float @compute(<16 x float> %v, i32 %i, i32 %j) "amdgpu-git-ptr-high"="0x1234" {
  %a = alloca [4 x [4 x float]], addrspace(5)
  store volatile <16 x float> %v, ptr addrspace(5) %a, align 4
  %p = getelementptr [4 x float], ptr addrspace(5) %a, i32 %i, i32 %j
  %x = load float, ptr addrspace(5) %p
  ret float %x
}

; CHECK-LABEL: {{^}}vertex:
; CHECK-NOT: s_getpc_b64
; CHECK-NOT: buffer_
; CHECK: ; return to shader part epilog
define amdgpu_vs float @vertex(<8 x float> %v, i32 %i) {
  %a = alloca [4 x {float, float}], addrspace(5)
  store <8 x float> %v, ptr addrspace(5) %a, align 4
  %p = getelementptr {float, float}, ptr addrspace(5) %a, i32 %i, i32 1
  %x = load float, ptr addrspace(5) %p
  ret float %x
}

; The size is the array's, plus a slot for the register scavenger, rounded up
; to 16 bytes.
; CHECK-LABEL: .hardware_stages:
; CHECK: .cs:
; CHECK: .scratch_memory_size: 0x50
; CHECK: .ps:
; CHECK: .scratch_memory_size: 0x30
; CHECK: .vs:
; CHECK: .scratch_memory_size: 0{{$}}
