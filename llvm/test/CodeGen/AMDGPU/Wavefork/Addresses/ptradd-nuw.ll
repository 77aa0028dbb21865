; A 32-bit pointer add is folded into an address that is wider only if it has nuw.

; DEFINE: %{llc} = llc -mtriple=amdgcn-amd-amdpal -mcpu=gfx1250 -verify-machineinstrs < %s
; RUN: %{llc} -global-isel=0 -amdgpu-use-sdag-ptradd=0 | FileCheck %s
; RUN: %{llc} -global-isel=0 -amdgpu-use-sdag-ptradd=1 | FileCheck %s
; RUN: %{llc} -global-isel=1 | FileCheck %s

; CHECK-LABEL: {{^}}buffer_may_wrap:
; CHECK: v_add_nc_u32_e32 v0, 16, v0
; CHECK: buffer_load_b32 v0, v0, s[0:3], null offen{{$}}
define amdgpu_ps float @buffer_may_wrap(ptr addrspace(8) inreg %rsrc, ptr addrspace(6) %p) {
  %q = getelementptr i8, ptr addrspace(6) %p, i32 16
  %offset = ptrtoint ptr addrspace(6) %q to i32
  %v = call float @llvm.amdgcn.raw.ptr.buffer.load.f32(ptr addrspace(8) %rsrc, i32 %offset, i32 0, i32 0)
  ret float %v
}

; CHECK-LABEL: {{^}}buffer_nuw:
; CHECK: buffer_load_b32 v0, v0, s[0:3], null offen offset:16
define amdgpu_ps float @buffer_nuw(ptr addrspace(8) inreg %rsrc, ptr addrspace(6) %p) {
  %q = getelementptr nuw i8, ptr addrspace(6) %p, i32 16
  %offset = ptrtoint ptr addrspace(6) %q to i32
  %v = call float @llvm.amdgcn.raw.ptr.buffer.load.f32(ptr addrspace(8) %rsrc, i32 %offset, i32 0, i32 0)
  ret float %v
}

; CHECK-LABEL: {{^}}scalar_buffer_may_wrap:
; CHECK: s_add_co_i32 [[OFFSET:s[0-9]+]], s4, 16
; CHECK: s_buffer_load_b32 s0, s[0:3], [[OFFSET]] offset:0x0
define amdgpu_ps i32 @scalar_buffer_may_wrap(<4 x i32> inreg %rsrc, ptr addrspace(6) inreg %p) {
  %q = getelementptr i8, ptr addrspace(6) %p, i32 16
  %offset = ptrtoint ptr addrspace(6) %q to i32
  %v = call i32 @llvm.amdgcn.s.buffer.load.i32(<4 x i32> %rsrc, i32 %offset, i32 0)
  ret i32 %v
}

; CHECK-LABEL: {{^}}constant32_may_wrap:
; CHECK: s_add_co_i32 s0, s0, 16
; CHECK: s_load_b32 s0, s[0:1], 0x0
define amdgpu_ps i32 @constant32_may_wrap(ptr addrspace(6) inreg %p) {
  %q = getelementptr i8, ptr addrspace(6) %p, i32 16
  %v = load i32, ptr addrspace(6) %q
  ret i32 %v
}

; CHECK-LABEL: {{^}}constant32_nuw:
; CHECK-NOT: s_add
; CHECK: s_load_b32 s0, s[0:1], 0x10
define amdgpu_ps i32 @constant32_nuw(ptr addrspace(6) inreg %p) {
  %q = getelementptr nuw i8, ptr addrspace(6) %p, i32 16
  %v = load i32, ptr addrspace(6) %q
  ret i32 %v
}
