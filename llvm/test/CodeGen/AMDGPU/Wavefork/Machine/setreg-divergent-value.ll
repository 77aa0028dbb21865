; The value of s_setreg may come from a VGPR, and its field may be wide.

; RUN: llc -mtriple=amdgcn-amd-amdpal -mcpu=gfx900 -global-isel=0 -verify-machineinstrs < %s | FileCheck %s
; RUN: llc -mtriple=amdgcn-amd-amdpal -mcpu=gfx900 -global-isel=1 -verify-machineinstrs < %s | FileCheck %s

; CHECK-LABEL: setreg:
; CHECK: v_readfirstlane_b32 [[VALUE:s[0-9]+]], v0
; CHECK: s_setreg_b32 hwreg(HW_REG_MODE, 0, 2), [[VALUE]]
; CHECK: s_setreg_b32 hwreg(HW_REG_TRAPSTS), s{{[0-9]+}}
define void @setreg(i32 %x) {
  call void @llvm.amdgcn.s.setreg(i32 2049, i32 %x)
  call void @llvm.amdgcn.s.setreg(i32 63491, i32 %x)
  ret void
}
