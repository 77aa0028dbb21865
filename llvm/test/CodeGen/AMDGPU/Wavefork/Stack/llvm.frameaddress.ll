; The frame address is the frame pointer as a private pointer: shifted where the
; stack registers are scaled by the wave size, and 0 where there is no frame
; register.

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

; CHECK-LABEL: {{^}}callable:
; CHECK:       s_mov_b32 [[CALLER_FP:s[0-9]+]], s33
; CHECK:       s_mov_b32 s33, s32
; SCALED:      s_lshr_b32 [[FP:s[0-9]+]], s33, [[SHIFT]]
; SCALED:      ; use [[FP]]
; FLAT-NOT:    s_lshr
; FLAT:        ; use s33
; CHECK:       s_mov_b32 s33, [[CALLER_FP]]
define void @callable() {
  %fp = call ptr addrspace(5) @llvm.frameaddress.p5(i32 0)
  call void asm sideeffect "; use $0", "s"(ptr addrspace(5) %fp)
  ret void
}

; CHECK-LABEL: {{^}}flat:
; CHECK:       s_mov_b32 s33, s32
; SCALED:      s_lshr_b32 s{{[0-9]+}}, s33, [[SHIFT]]
; FLAT-NOT:    s_lshr
; CHECK:       s_set{{_?}}pc
define ptr @flat() {
  %fp = call ptr @llvm.frameaddress.p0(i32 0)
  ret ptr %fp
}

; CHECK-LABEL: {{^}}callers_frame:
; CHECK-NOT:   s33
; CHECK:       v_mov_b32_e32 v0, 0
; CHECK-NOT:   s33
define ptr addrspace(5) @callers_frame() {
  %fp = call ptr addrspace(5) @llvm.frameaddress.p5(i32 1)
  ret ptr addrspace(5) %fp
}

; CHECK-LABEL: {{^}}incoming_stack_pointer:
; CHECK-NOT:   s33
; SCALED:      s_lshr_b32 [[SP:s[0-9]+]], s32, [[SHIFT]]
; FLAT:        s_mov_b32 [[SP:s[0-9]+]], s32
; CHECK:       ; use [[SP]]
define void @incoming_stack_pointer() {
  %sp = call ptr addrspace(5) @llvm.sponentry.p5()
  call void asm sideeffect "; use $0", "s"(ptr addrspace(5) %sp)
  ret void
}

; CHECK-LABEL: {{^}}stack_pointer:
; SCALED:      s_lshr_b32 [[SP:s[0-9]+]], s32, [[SHIFT]]
; SCALED:      ; use [[SP]]
; FLAT-NOT:    s_lshr
; FLAT:        ; use s32
define void @stack_pointer() {
  %sp = call ptr addrspace(5) @llvm.stackaddress.p5()
  call void asm sideeffect "; use $0", "s"(ptr addrspace(5) %sp)
  ret void
}

; CHECK-LABEL: {{^}}kernel:
; CHECK-NOT:   s33
; CHECK:       s_mov_b32 [[FP:s[0-9]+]], 0{{$}}
; CHECK-NOT:   s33
; CHECK:       ; use [[FP]]
define amdgpu_kernel void @kernel() {
  %fp = call ptr addrspace(5) @llvm.frameaddress.p5(i32 0)
  call void asm sideeffect "; use $0", "s"(ptr addrspace(5) %fp)
  ret void
}

; CHECK-LABEL: {{^}}kernel_with_frame_pointer:
; CHECK:       s_mov_b32 s33, 0
; SCALED:      s_lshr_b32 [[FP:s[0-9]+]], s33, [[SHIFT]]
; SCALED:      ; use [[FP]]
; FLAT:        ; use s33
define amdgpu_kernel void @kernel_with_frame_pointer() "frame-pointer"="all" {
  %fp = call ptr addrspace(5) @llvm.frameaddress.p5(i32 0)
  call void asm sideeffect "; use $0", "s"(ptr addrspace(5) %fp)
  ret void
}
