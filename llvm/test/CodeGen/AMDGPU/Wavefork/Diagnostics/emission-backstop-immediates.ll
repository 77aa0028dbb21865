; An intrinsic's immediate that means nothing on the GPU is an error.

; RUN: not llc -global-isel=0 -mtriple=amdgcn-amd-amdpal -mcpu=gfx900 -filetype=null %s 2>&1 | FileCheck %s
; RUN: not llc -global-isel=1 -mtriple=amdgcn-amd-amdpal -mcpu=gfx900 -filetype=null %s 2>&1 | FileCheck %s
; RUN: not llc -mtriple=amdgcn-amd-amdpal -mcpu=gfx1201 -filetype=null %s 2>&1 | FileCheck --check-prefix=GFX12 --implicit-check-not=error %s

; CHECK: error: {{.*}} function row_xmask {{.*}} is not supported on gfx900
define i32 @row_xmask(i32 %x) {
  %r = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %x, i32 353, i32 15, i32 15, i1 true)
  ret i32 %r
}

; GFX12: error: {{.*}} function reserved_hint {{.*}} is not supported on gfx1201: invalid cache policy
define i32 @reserved_hint(ptr addrspace(8) inreg %buffer) {
  %r = call i32 @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %buffer, i32 0, i32 0, i32 7)
  ret i32 %r
}
