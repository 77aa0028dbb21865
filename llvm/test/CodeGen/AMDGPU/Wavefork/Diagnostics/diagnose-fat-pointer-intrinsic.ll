; A fat pointer is an error in an intrinsic that takes any other pointer.

; RUN: not llc -global-isel=0 -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1201 -filetype=null %s 2>&1 | FileCheck %s
; RUN: not llc -global-isel=1 -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1201 -filetype=null %s 2>&1 | FileCheck %s

; CHECK: in function base {{.*}}: llvm.amdgcn.make.buffer.rsrc.p8.p7 is not supported on gfx1201: it does not take a fat pointer
define ptr addrspace(8) @base(ptr addrspace(7) %p) {
  %r = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(7) %p, i16 0, i64 4, i32 0)
  ret ptr addrspace(8) %r
}
