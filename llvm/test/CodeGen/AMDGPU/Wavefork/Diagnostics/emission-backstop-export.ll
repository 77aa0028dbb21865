; A pixel shader that kills all lanes ends with an export, which gfx1250 lacks.

; RUN: not llc -global-isel=0 -mtriple=amdgcn-amd-amdpal -mcpu=gfx1250 -filetype=null < %s 2>&1 | FileCheck %s
; RUN: not llc -global-isel=1 -mtriple=amdgcn-amd-amdpal -mcpu=gfx1250 -filetype=null < %s 2>&1 | FileCheck %s

; CHECK: error: {{.*}} function discard {{.*}}: instruction 'export {{.*}}' is not supported on gfx1250
define amdgpu_ps void @discard(float %x) {
  %keep = fcmp ogt float %x, 0.0
  call void @llvm.amdgcn.kill(i1 %keep)
  ret void
}
