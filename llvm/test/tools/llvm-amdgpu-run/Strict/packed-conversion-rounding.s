// The packed conversions round to nearest in any mode.

// RUN: llvm-mc -triple=amdgcn-amd-amdhsa -mcpu=gfx950 -filetype=obj %s -o %t.o && ld.lld -shared %t.o -o %t
// RUN: llvm-amdgpu-run %t --kernel=k --arg=out:u32:2 | FileCheck %s

// CHECK: {{^}}[[#0x3c003c00]] [[#0x3f803f80]]{{$}}

.text
.globl k
.type k,@function
.p2align 8
k:
  s_load_dwordx2 s[2:3], s[0:1], 0
  v_mov_b32 v0, 0
  v_mov_b32 v1, 0x3f800001
  v_cvt_pk_f16_f32 v2, v1, v1
  v_cvt_pk_bf16_f32 v3, v1, v1
  global_store_dwordx2 v0, v[2:3], s[2:3]
  s_endpgm

.rodata
.p2align 6
.amdhsa_kernel k
  .amdhsa_user_sgpr_kernarg_segment_ptr 1
  .amdhsa_next_free_vgpr 32
  .amdhsa_next_free_sgpr 32
  .amdhsa_accum_offset 32
  .amdhsa_float_round_mode_32 1
  .amdhsa_float_round_mode_16_64 1
.end_amdhsa_kernel
