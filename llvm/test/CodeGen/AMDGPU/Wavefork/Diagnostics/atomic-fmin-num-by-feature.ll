; The .num atomics need the instruction for their type, and not a generation.

; RUN: llc -mtriple=amdgcn -mcpu=gfx1030 < %s | FileCheck %s
; RUN: llc -mtriple=amdgcn -mcpu=gfx1100 < %s | FileCheck %s
; RUN: llc -mtriple=amdgcn -mcpu=gfx1201 -global-isel < %s | FileCheck %s
; RUN: not llc -mtriple=amdgcn -mcpu=gfx900 -filetype=null < %s 2>&1 | FileCheck --check-prefix=ERROR %s
; RUN: not llc -mtriple=amdgcn -mcpu=gfx900 -global-isel -filetype=null < %s 2>&1 | FileCheck --check-prefix=ERROR %s

; CHECK: global_atomic_{{fmin|min_f32|min_num_f32}}
; ERROR: in function least {{.*}} on gfx900: it needs the feature atomic-fmin-fmax-global-f32
define float @least(ptr addrspace(1) %p, float %x) {
  %old = call float @llvm.amdgcn.global.atomic.fmin.num(ptr addrspace(1) %p, float %x)
  ret float %old
}

; CHECK: flat_atomic_{{fmax|max_f32|max_num_f32}}
; ERROR: in function greatest {{.*}} on gfx900: it needs the feature atomic-fmin-fmax-flat-f32
define float @greatest(ptr %p, float %x) {
  %old = call float @llvm.amdgcn.flat.atomic.fmax.num(ptr %p, float %x)
  ret float %old
}
