; The minimum of a number and a NaN is a NaN, even if the first is never one.

; RUN: cat %S/../Inputs/check-cases.ll %s > %t.ll
; DEFINE: %{run} = -global-isel -mtriple=amdgcn-amd-amdhsa -verify-machineinstrs -filetype=obj %t.ll -o %t.o \
; DEFINE:   && ld.lld -shared %t.o -o %t.hsaco \
; DEFINE:   && llvm-amdgpu-run %t.hsaco --kernel=check --block=2 --arg=out:u32:2 | FileCheck %s
; RUN: llc -mcpu=gfx900 -O0 %{run}
; RUN: llc -mcpu=gfx942 -O2 %{run}
; RUN: llc -mcpu=gfx1100 -O2 %{run}
; RUN: llc -mcpu=gfx1250 -O0 %{run}
; RUN: llc -global-isel -mtriple=amdgcn -mcpu=gfx600 -verify-machineinstrs -filetype=null %t.ll
; RUN: llc -global-isel -mtriple=amdgcn -mcpu=gfx803 -verify-machineinstrs -filetype=null %t.ll

; CHECK: {{^1( 1)+$}}
@cases = internal addrspace(4) constant [2 x %case] [
  %case { ptr @minimum, i128 1, i128 u0x7FC00000, i128 1 },
  %case { ptr @minimum, i128 1, i128 0, i128 0 }
]

define internal i128 @minimum(i128 %x, i128 %y) {
  %a = trunc i128 %x to i32
  %b.bits = trunc i128 %y to i32
  %b = bitcast i32 %b.bits to float
  %number = uitofp i32 %a to float
  %sum = fadd nnan float %number, 1.0
  %min = call float @llvm.minimum(float %sum, float %b)
  %r = fcmp uno float %min, 0.0
  %result = zext i1 %r to i128
  ret i128 %result
}
