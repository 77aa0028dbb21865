; The operations that bfloat lacked are computed in float.

; DEFINE: %{run} = ld.lld -shared %t.o -o %t.hsaco && llvm-amdgpu-run %t.hsaco --kernel=k --arg=out:u16:4 --arg=u16:16624 --arg=f32:1.001 | FileCheck --match-full-lines %s
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -O0 -filetype=obj %s -o %t.o && %{run}
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx950 -filetype=obj %s -o %t.o && %{run}
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1250 -global-isel -global-isel-abort=0 -filetype=obj %s -o %t.o && %{run}
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx700 -filetype=null %s

; %x is 7.5. The results are 1.5, the integer 8, 30, and the bfloat after 1.
; CHECK: 16320 8 16880 16257
define amdgpu_kernel void @k(ptr addrspace(1) %out, bfloat %x, float %y) {
  %rest = frem bfloat %x, 2.0
  %whole = call i32 @llvm.lround(bfloat %x)
  %short = trunc i32 %whole to i16
  %scaled = call bfloat @llvm.ldexp(bfloat %x, i8 2)
  %up = call bfloat @llvm.fptrunc.round(float %y, metadata !"round.upward")
  %r0 = insertvalue { bfloat, i16, bfloat, bfloat } poison, bfloat %rest, 0
  %r1 = insertvalue { bfloat, i16, bfloat, bfloat } %r0, i16 %short, 1
  %r2 = insertvalue { bfloat, i16, bfloat, bfloat } %r1, bfloat %scaled, 2
  %r3 = insertvalue { bfloat, i16, bfloat, bfloat } %r2, bfloat %up, 3
  store { bfloat, i16, bfloat, bfloat } %r3, ptr addrspace(1) %out
  ret void
}
