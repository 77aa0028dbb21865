; Tuning leaves the loop of a large copy alone, so its loads stay together.

; RUN: llc -global-isel -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 < %s | FileCheck %s

; CHECK-LABEL: {{^}}copy:
; CHECK: Inner Loop Header
; CHECK-NOT: s_waitcnt
; CHECK: buffer_load_dwordx4 {{.*}} offset:240
; CHECK-NOT: v_accvgpr_write
; CHECK: s_endpgm
define amdgpu_kernel void @copy(ptr addrspace(7) %from, ptr addrspace(7) %to) {
  call void @llvm.memcpy.p7.p7.i32(ptr addrspace(7) align 16 %to, ptr addrspace(7) align 16 %from, i32 4096, i1 false)
  ret void
}
