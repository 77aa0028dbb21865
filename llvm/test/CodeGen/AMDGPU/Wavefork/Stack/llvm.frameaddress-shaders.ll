; The frame address in shaders, chain functions and whole-wave functions.

; DEFINE: %{llc} = llc -mtriple=amdgcn-amd-amdpal -mcpu=gfx1250 -verify-machineinstrs < %s
; RUN: %{llc} -global-isel=0 | FileCheck %s
; RUN: %{llc} -global-isel=1 | FileCheck %s
; RUN: %{llc} -global-isel=1 -new-reg-bank-select | FileCheck %s

; CHECK-LABEL: {{^}}pixel:
; CHECK-NOT:   s33
; CHECK:       s_mov_b32 s0, 0
; CHECK-NOT:   s33
define amdgpu_ps i32 @pixel() {
  %fp = call ptr addrspace(5) @llvm.frameaddress.p5(i32 0)
  %r = ptrtoint ptr addrspace(5) %fp to i32
  ret i32 %r
}

; CHECK-LABEL: {{^}}no_dynamic_vgprs:
; CHECK-NOT:   s33
; CHECK:       s_mov_b32 s0, 0
; CHECK-NOT:   s33
define amdgpu_cs i32 @no_dynamic_vgprs() "amdgpu-dynamic-vgpr-block-size"="0" {
  %fp = call ptr addrspace(5) @llvm.frameaddress.p5(i32 0)
  %r = ptrtoint ptr addrspace(5) %fp to i32
  ret i32 %r
}

; The frame starts above the area that is reserved for saving VGPRs.
; CHECK-LABEL: {{^}}dynamic_vgprs:
; CHECK:       s_cmovk_i32 s33, 0x1c0
; CHECK:       ; use s33 s33
define amdgpu_cs void @dynamic_vgprs() "amdgpu-dynamic-vgpr-block-size"="16" {
  %fp = call ptr addrspace(5) @llvm.frameaddress.p5(i32 0)
  %sp = call ptr addrspace(5) @llvm.sponentry.p5()
  call void asm sideeffect "; use $0 $1", "s,s"(ptr addrspace(5) %fp, ptr addrspace(5) %sp)
  ret void
}

; A chain function has no frame register, even on request.
; CHECK-LABEL: {{^}}chain:
; CHECK-NOT:   s33
; CHECK:       s_mov_b32 [[FP:s[0-9]+]], 0{{$}}
; CHECK:       ; use [[FP]]
define amdgpu_cs_chain void @chain() "frame-pointer"="all" {
  %fp = call ptr addrspace(5) @llvm.frameaddress.p5(i32 0)
  call void asm sideeffect "; use $0", "s"(ptr addrspace(5) %fp)
  ret void
}

; CHECK-LABEL: {{^}}chain_stack_pointer:
; CHECK:       s_mov_b32 s32, 0{{$}}
; CHECK:       ; use s32
define amdgpu_cs_chain_preserve void @chain_stack_pointer() {
  %sp = call ptr addrspace(5) @llvm.stackaddress.p5()
  call void asm sideeffect "; use $0", "s"(ptr addrspace(5) %sp)
  ret void
}

; CHECK-LABEL: {{^}}whole_wave:
; CHECK:       s_mov_b32 s33, s32
; CHECK:       v_mov_b32_e32 v0, s33
define amdgpu_gfx_whole_wave ptr addrspace(5) @whole_wave(i1 %active) {
  %fp = call ptr addrspace(5) @llvm.frameaddress.p5(i32 0)
  ret ptr addrspace(5) %fp
}
