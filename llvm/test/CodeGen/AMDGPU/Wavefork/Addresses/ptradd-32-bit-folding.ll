; With PTRADD for 32-bit pointers, SelectionDAG folds every offset, and makes
; every combine, that it does with ADD.

; DEFINE: %{gpu} =
; DEFINE: %{llc} = llc -mtriple=amdgcn-amd-amdhsa -mcpu=%{gpu} -verify-machineinstrs %s
; DEFINE: %{same} = %{llc} -amdgpu-use-sdag-ptradd=0 -o %t.add && \
; DEFINE:   %{llc} -amdgpu-use-sdag-ptradd=1 -o %t.ptradd && diff %t.add %t.ptradd

; REDEFINE: %{gpu} = gfx700
; RUN: %{same}
; REDEFINE: %{gpu} = gfx803
; RUN: %{same}
; REDEFINE: %{gpu} = gfx900
; RUN: %{same}
; REDEFINE: %{gpu} = gfx1030
; RUN: %{same}
; REDEFINE: %{gpu} = gfx1100
; RUN: %{same}
; REDEFINE: %{gpu} = gfx1250
; RUN: %{same}
; REDEFINE: %{gpu} = gfx942
; RUN: %{same}
; RUN: FileCheck --input-file=%t.ptradd %s

@lds = addrspace(3) global [1024 x i32] poison

; CHECK-LABEL: {{^}}lds_offset:
; CHECK: ds_read2_b32 v[0:1], v0 offset0:2 offset1:9
define i32 @lds_offset(ptr addrspace(3) %p) {
  %q = getelementptr i32, ptr addrspace(3) %p, i32 2
  %r = getelementptr i32, ptr addrspace(3) %q, i32 7
  %a = load i32, ptr addrspace(3) %q
  %b = load i32, ptr addrspace(3) %r
  %v = xor i32 %a, %b
  ret i32 %v
}

; CHECK-LABEL: {{^}}lds_variable:
; CHECK: ds_write_b32 v0, v{{[0-9]+}} offset:20
define amdgpu_kernel void @lds_variable() {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %i = add i32 %lane, 5
  %p = getelementptr i32, ptr addrspace(3) @lds, i32 %i
  store volatile i32 1, ptr addrspace(3) %p
  ret void
}

; CHECK-LABEL: {{^}}lds_negated_index:
; CHECK: v_sub_u32
define i32 @lds_negated_index(ptr addrspace(3) %p, i32 %i) {
  %negated = sub i32 0, %i
  %q = getelementptr i8, ptr addrspace(3) %p, i32 %negated
  %v = load i32, ptr addrspace(3) %q
  ret i32 %v
}

; CHECK-LABEL: {{^}}lds_mad24:
; CHECK: v_mad_u32_u24
define i32 @lds_mad24(ptr addrspace(3) %p, i16 zeroext %row) {
  %i = zext i16 %row to i32
  %q = getelementptr [3 x i32], ptr addrspace(3) %p, i32 %i
  %v = load i32, ptr addrspace(3) %q
  ret i32 %v
}

; CHECK-LABEL: {{^}}lds_conditional_offset:
; CHECK: v_addc_co_u32
define i8 @lds_conditional_offset(ptr addrspace(3) %p, i32 %x) {
  %c = icmp ugt i32 %x, 9
  %i = zext i1 %c to i32
  %q = getelementptr i8, ptr addrspace(3) %p, i32 %i
  %v = load i8, ptr addrspace(3) %q
  ret i8 %v
}

; CHECK-LABEL: {{^}}uniform_terms:
; CHECK: s_add_i32
define ptr addrspace(3) @uniform_terms(ptr addrspace(3) inreg %p, i32 %i, i32 inreg %j) {
  %q = getelementptr i8, ptr addrspace(3) %p, i32 %i
  %r = getelementptr i8, ptr addrspace(3) %q, i32 %j
  ret ptr addrspace(3) %r
}

; CHECK-LABEL: {{^}}scratch_nuw:
; CHECK: scratch_load_dword v0, v0, off offset:24
define i32 @scratch_nuw(ptr addrspace(5) %p) {
  %q = getelementptr nuw i8, ptr addrspace(5) %p, i32 24
  %v = load i32, ptr addrspace(5) %q
  ret i32 %v
}

; The base is known not to be negative.
; CHECK-LABEL: {{^}}scratch_known_base:
; CHECK: scratch_load_dword v0, v0, {{off|s[0-9]+}} offset:12
define i32 @scratch_known_base(i8 zeroext %byte) {
  %a = alloca [300 x i32], addrspace(5)
  %i = zext i8 %byte to i32
  %p = getelementptr i32, ptr addrspace(5) %a, i32 %i
  %q = getelementptr i8, ptr addrspace(5) %p, i32 12
  %v = load volatile i32, ptr addrspace(5) %q
  ret i32 %v
}

; CHECK-LABEL: {{^}}buffer_offset:
; CHECK: buffer_load_dword v0, v0, s[0:3], 0 offen offset:40
define float @buffer_offset(ptr addrspace(8) inreg %rsrc, ptr addrspace(6) %p) {
  %q = getelementptr nuw i8, ptr addrspace(6) %p, i32 40
  %offset = ptrtoint ptr addrspace(6) %q to i32
  %v = call float @llvm.amdgcn.raw.ptr.buffer.load.f32(ptr addrspace(8) %rsrc, i32 %offset, i32 0, i32 0)
  ret float %v
}
