// The steps of a division set their flag, and scale, as a gfx11 GPU was seen
// to.

// RUN: llvm-mc -triple=amdgcn-amd-amdhsa -mcpu=gfx1100 -filetype=obj %s -o %t.o && ld.lld -shared %t.o -o %t
// RUN: llvm-amdgpu-run %t --kernel=k --arg=out:u32:3 | FileCheck %s

// CHECK: {{^}}[[#0x20400000]] 1 1{{$}}

.text
.globl k
.type k,@function
.p2align 8
k:
  s_load_dwordx2 s[2:3], s[0:1], 0
  v_mov_b32 v0, 0
  v_mov_b32 v1, 4.0
  s_mov_b32 vcc_lo, 1
  v_div_fmas_f32 v2, v1, 0.5, 1.0 // 3 * 2^-64
  v_div_scale_f32 v5, s4, v1, v0, v1
  v_mov_b32 v1, 0x800000 // 2^-126
  v_div_scale_f32 v5, s5, v1, 1.0, v1
  v_mov_b32 v3, s4
  v_mov_b32 v4, s5
  global_store_b96 v0, v[2:4], s[2:3]
  s_endpgm

.rodata
.p2align 6
.amdhsa_kernel k
  .amdhsa_user_sgpr_kernarg_segment_ptr 1
  .amdhsa_next_free_vgpr 32
  .amdhsa_next_free_sgpr 32
  .amdhsa_wavefront_size32 1
.end_amdhsa_kernel
