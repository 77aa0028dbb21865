; The index of a sparse matrix product may be any element of a vector.

; RUN: llc -global-isel=0 -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1201 -verify-machineinstrs -filetype=obj %s -o %t.o
; RUN: ld.lld -shared %t.o -o %t
; RUN: llvm-amdgpu-run %t --block=32 --arg=out:f32:1 --arg=in:u32:0x44444444,0xeeeeeeee | FileCheck --match-full-lines %s
; RUN: llc -global-isel=1 -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1201 -verify-machineinstrs -filetype=obj %s -o %t.o
; RUN: ld.lld -shared %t.o -o %t
; RUN: llvm-amdgpu-run %t --block=32 --arg=out:f32:1 --arg=in:u32:0x44444444,0xeeeeeeee | FileCheck --match-full-lines %s

; The second index picks the two ones of each group of four, the first the zeros.
; CHECK: 16
define amdgpu_kernel void @second(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %v = load volatile <2 x i32>, ptr addrspace(1) %in
  %index = extractelement <2 x i32> %v, i32 1
  %b = shufflevector <2 x half> <half 0.0, half 1.0>, <2 x half> poison, <16 x i32> <i32 0, i32 0, i32 1, i32 1, i32 0, i32 0, i32 1, i32 1, i32 0, i32 0, i32 1, i32 1, i32 0, i32 0, i32 1, i32 1>
  %r = call <8 x float> @llvm.amdgcn.swmmac.f32.16x16x32.f16.v8f32.v8f16.v16f16.i32(<8 x half> splat (half 1.0), <16 x half> %b, <8 x float> zeroinitializer, i32 %index)
  %sum = extractelement <8 x float> %r, i32 0
  store float %sum, ptr addrspace(1) %out
  ret void
}
