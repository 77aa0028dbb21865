; A wave in which no lane takes the branch does not halt.
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -global-isel=0 < %s | FileCheck %s
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -global-isel=1 < %s | FileCheck %s

; CHECK: s_cbranch_execz
; CHECK: s_sethalt 1
define void @halt_if_negative(i32 %x) {
  %negative = icmp slt i32 %x, 0
  br i1 %negative, label %halt, label %end

halt:
  call void @llvm.amdgcn.s.sethalt(i32 1)
  br label %end

end:
  ret void
}
