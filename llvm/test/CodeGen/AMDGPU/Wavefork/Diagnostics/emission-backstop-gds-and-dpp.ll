; A use of GDS or a DPP control that the GPU lacks is not emitted, even if it has
; passed by the check of intrinsics.

; RUN: not llc -mtriple=amdgcn-amd-amdpal -mcpu=gfx1201 -start-before=amdgpu-isel -filetype=null %s 2>&1 | FileCheck --implicit-check-not=error %s
; RUN: llc -mtriple=amdgcn-amd-amdpal -mcpu=gfx900 -start-before=amdgpu-isel -filetype=null %s

; CHECK: error: {{.*}} function gds {{.*}} is not supported on gfx1201: {{.*}}GDS is not supported
define i32 @gds(ptr addrspace(2) inreg %counter) {
  %r = call i32 @llvm.amdgcn.ds.append(ptr addrspace(2) %counter, i1 false)
  ret i32 %r
}

; CHECK: error: {{.*}} function wave_shift {{.*}} is not supported on gfx1201: {{.*}}a wave shift needs gfx8 or gfx9
define i32 @wave_shift(i32 %x) {
  %r = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %x, i32 304, i32 15, i32 15, i1 true)
  ret i32 %r
}
