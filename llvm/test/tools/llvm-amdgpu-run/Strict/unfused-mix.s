// The unfused mixed-precision forms flush a denormal half.

// RUN: llvm-mc -triple=amdgcn-amd-amdhsa -mcpu=gfx900 -filetype=obj %s -o %t.o && ld.lld -shared %t.o -o %t
// RUN: llvm-amdgpu-run %t --kernel=k --arg=out:u32:2 | FileCheck %s

// CHECK: {{^}}0 0{{$}}

.text
.globl k
.type k,@function
.p2align 8
k:
  s_load_dwordx2 s[2:3], s[0:1], 0
  v_mov_b32 v0, 0
  v_mov_b32 v1, 0x37800000 // 2^-16
  v_mov_b32 v4, 1.0
  v_mov_b32 v2, 0
  v_mov_b32 v3, 0
  v_mad_mixlo_f16 v2, v1, v4, v0
  v_mad_mixhi_f16 v3, v1, v4, v0
  global_store_dword v0, v2, s[2:3] offset:0
  global_store_dword v0, v3, s[2:3] offset:4
  s_endpgm

.rodata
.p2align 6
.amdhsa_kernel k
  .amdhsa_user_sgpr_kernarg_segment_ptr 1
  .amdhsa_next_free_vgpr 32
  .amdhsa_next_free_sgpr 32
  .amdhsa_float_denorm_mode_32 0
.end_amdhsa_kernel
