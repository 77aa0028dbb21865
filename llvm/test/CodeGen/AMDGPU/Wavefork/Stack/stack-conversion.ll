; The stack pointer is converted to and from a private pointer only where it is
; scaled by the wave size.

; DEFINE: %{target} =
; DEFINE: %{check} =
; DEFINE: %{llc} = llc -verify-machineinstrs %{target} < %s
; DEFINE: %{selectors} = \
; DEFINE:   %{llc} -mtriple=amdgcn-amd-amdhsa -global-isel=0 | %{check} && \
; DEFINE:   %{llc} -mtriple=amdgcn-amd-amdpal -global-isel=0 | %{check} && \
; DEFINE:   %{llc} -mtriple=amdgcn-amd-amdhsa -global-isel=1 | %{check} && \
; DEFINE:   %{llc} -mtriple=amdgcn-amd-amdpal -global-isel=1 | %{check} && \
; DEFINE:   %{llc} -mtriple=amdgcn-amd-amdpal -global-isel=1 -new-reg-bank-select | %{check}

; REDEFINE: %{check} = FileCheck %s --check-prefixes=CHECK,SCALED -DSHIFT=6
; REDEFINE: %{target} = -mcpu=gfx803
; RUN: %{selectors}
; REDEFINE: %{target} = -mcpu=gfx900
; RUN: %{selectors}
; REDEFINE: %{target} = -mcpu=gfx90a
; RUN: %{selectors}
; REDEFINE: %{target} = -mcpu=gfx1030 -mattr=+wavefrontsize64
; RUN: %{selectors}

; REDEFINE: %{check} = FileCheck %s --check-prefixes=CHECK,SCALED -DSHIFT=5
; REDEFINE: %{target} = -mcpu=gfx1030
; RUN: %{selectors}

; REDEFINE: %{check} = FileCheck %s --check-prefixes=CHECK,FLAT
; REDEFINE: %{target} = -mcpu=gfx942
; RUN: %{selectors}
; REDEFINE: %{target} = -mcpu=gfx1100
; RUN: %{selectors}
; REDEFINE: %{target} = -mcpu=gfx1100 -mattr=+wavefrontsize64
; RUN: %{selectors}
; REDEFINE: %{target} = -mcpu=gfx1201
; RUN: %{selectors}
; REDEFINE: %{target} = -mcpu=gfx1201 -mattr=+wavefrontsize64
; RUN: %{selectors}
; REDEFINE: %{target} = -mcpu=gfx1250
; RUN: %{selectors}

; CHECK-LABEL: {{^}}save:
; SCALED:      s_lshr_b32 [[SP:s[0-9]+]], s32, [[SHIFT]]
; SCALED:      ; use [[SP]]
; FLAT-NOT:    s_lshr
; FLAT:        ; use s32
define void @save() {
  %sp = call ptr addrspace(5) @llvm.stacksave.p5()
  call void asm sideeffect "; use $0", "s"(ptr addrspace(5) %sp)
  ret void
}

; CHECK-LABEL: {{^}}restore_uniform:
; SCALED:      s_lshl_b32 s32, s{{[0-9]+}}, [[SHIFT]]
; FLAT:        s_mov_b32 s32, s0
define void @restore_uniform(ptr addrspace(5) inreg %sp) {
  call void @llvm.stackrestore.p5(ptr addrspace(5) %sp)
  ret void
}

; CHECK-LABEL: {{^}}restore_divergent:
; SCALED:      v_readfirstlane_b32 [[SP:s[0-9]+]], v0
; SCALED:      s_lshl_b32 s32, [[SP]], [[SHIFT]]
; FLAT:        v_readfirstlane_b32 s32, v0
define void @restore_divergent(ptr addrspace(5) %sp) {
  call void @llvm.stackrestore.p5(ptr addrspace(5) %sp)
  ret void
}

; CHECK-LABEL: {{^}}dynamic_alloca:
; CHECK:       s_and_b32 [[SIZE:s[0-9]+]], s{{[0-9]+}}, -16
; SCALED-DAG:  s_lshl_b32 s{{[0-9]+}}, [[SIZE]], [[SHIFT]]
; SCALED-DAG:  s_lshr_b32 [[P:s[0-9]+]], s{{[0-9]+}}, [[SHIFT]]
; SCALED-DAG:  ; use [[P]]
; FLAT-NOT:    s_lsh
; FLAT:        s_add{{(_co)?}}_i32 s32, s{{[0-9]+}}, [[SIZE]]
define void @dynamic_alloca(i32 inreg %n) {
  %p = alloca i8, i32 %n, addrspace(5)
  call void asm sideeffect "; use $0", "s"(ptr addrspace(5) %p)
  ret void
}

; CHECK-LABEL: {{^}}divergent_alloca:
; CHECK:       s_max_u32
; SCALED:      s_lshr_b32 s{{[0-9]+}}, s{{[0-9]+}}, [[SHIFT]]
; FLAT-NOT:    s_lsh
; CHECK:       s_set{{_?}}pc
define ptr addrspace(5) @divergent_alloca(i32 %n) {
  %p = alloca i8, i32 %n, addrspace(5)
  ret ptr addrspace(5) %p
}
