; GlobalISel selects a 64-bit add to the GPU's own instruction, not to a pseudo.

; DEFINE: %{llc} = llc -global-isel -mtriple=amdgcn-amd-amdpal -stop-after=instruction-select -verify-machineinstrs < %s
; DEFINE: %{check} = FileCheck %s --implicit-check-not=U64_PSEUDO
; RUN: %{llc} -mcpu=gfx942 | %{check} -DSCALAR=S_ADDC_U32 -DVECTOR=V_LSHL_ADD_U64_e64 --check-prefixes=CHECK,NO-LIT64
; RUN: %{llc} -mcpu=gfx950 -new-reg-bank-select | %{check} -DSCALAR=S_ADDC_U32 -DVECTOR=V_LSHL_ADD_U64_e64 --check-prefixes=CHECK,NO-LIT64
; RUN: %{llc} -mcpu=gfx1201 | %{check} -DSCALAR=S_ADD_U64 -DVECTOR=V_ADDC_U32_e64 --check-prefixes=CHECK,NO-LIT64
; RUN: %{llc} -mcpu=gfx1250 | %{check} -DSCALAR=S_ADD_U64 -DVECTOR=V_ADD_U64_e64 --check-prefixes=CHECK,LIT64

; CHECK-LABEL: name: uniform
; CHECK-COUNT-2: = [[SCALAR]]
define amdgpu_ps i64 @uniform(ptr addrspace(1) inreg %p, i64 inreg %i, i64 inreg %j) {
  %q = getelementptr i8, ptr addrspace(1) %p, i64 %i
  %int = ptrtoint ptr addrspace(1) %q to i64
  %mixed = xor i64 %int, %i
  %r = add i64 %mixed, %j
  ret i64 %r
}

; Only gfx1250 can encode this offset in one add.
; CHECK-LABEL: name: wide_constant
; NO-LIT64: = S_ADDC_U32
; LIT64: = S_ADD_U64
define amdgpu_ps i64 @wide_constant(ptr addrspace(1) inreg %p) {
  %q = getelementptr i8, ptr addrspace(1) %p, i64 -4096
  %r = ptrtoint ptr addrspace(1) %q to i64
  ret i64 %r
}

; CHECK-LABEL: name: divergent
; CHECK-COUNT-2: = [[VECTOR]]
define i64 @divergent(ptr addrspace(1) %p, i64 %i, i64 %j) {
  %q = getelementptr i8, ptr addrspace(1) %p, i64 %i
  %int = ptrtoint ptr addrspace(1) %q to i64
  %mixed = xor i64 %int, %i
  %r = add i64 %mixed, %j
  ret i64 %r
}
