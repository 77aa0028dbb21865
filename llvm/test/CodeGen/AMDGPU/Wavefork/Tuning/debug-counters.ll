; A debug counter turns one peephole off, and leaves the others.

; RUN: llc -mtriple=amdgcn -mcpu=gfx1100 < %s | FileCheck %s --check-prefix=ON
; RUN: llc -mtriple=amdgcn -mcpu=gfx1100 -debug-counter=gcn-ssa-peephole-scaled-add=9999 < %s \
; RUN:   | FileCheck %s --implicit-check-not=v_mad_i64_i32

; ON: v_mad_i64_i32
; CHECK: global_load_b32
define i32 @element(ptr addrspace(1) %p, i32 %i) {
  %at = getelementptr i32, ptr addrspace(1) %p, i32 %i
  %value = load i32, ptr addrspace(1) %at
  ret i32 %value
}
