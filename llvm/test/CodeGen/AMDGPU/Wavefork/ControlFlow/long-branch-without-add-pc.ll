; A long branch does not use s_add_pc_i64, which is unreliable on gfx1250.
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1250 -amdgpu-s-branch-bits=5 -global-isel=0 < %s | FileCheck %s
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1250 -amdgpu-s-branch-bits=5 -global-isel=1 < %s | FileCheck %s

; CHECK: s_get_pc_i64 [[PC:s\[[0-9:]+\]]]
; CHECK: s_set_pc_i64 [[PC]]
define amdgpu_kernel void @skip(i32 %x) {
  %zero = icmp eq i32 %x, 0
  br i1 %zero, label %end, label %long

long:
  call void asm sideeffect ".space 256", ""()
  br label %end

end:
  call void @llvm.amdgcn.s.sleep(i32 1)
  ret void
}
