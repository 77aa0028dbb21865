; A kill on a floating-point comparison overwrites SCC, so the condition of a
; later branch is not computed before it.
; RUN: llc -mtriple=amdgcn-amd-amdpal -mcpu=gfx1030 -global-isel=0 -verify-machineinstrs < %s | FileCheck %s
; RUN: llc -mtriple=amdgcn-amd-amdpal -mcpu=gfx1030 -global-isel=1 -verify-machineinstrs < %s | FileCheck %s

; CHECK: s_cbranch_scc0
; CHECK: s_cmp_
; CHECK-NOT: s_and
; CHECK: s_cbranch_scc
define amdgpu_ps float @kill_then_branch(float %x, i32 inreg %y, ptr addrspace(1) %out) {
  %keep = fcmp olt float %x, 0.0
  %zero = icmp eq i32 %y, 0
  call void @llvm.amdgcn.kill(i1 %keep)
  br i1 %zero, label %store, label %end

store:
  store volatile i32 1, ptr addrspace(1) %out
  br label %end

end:
  ret float %x
}
