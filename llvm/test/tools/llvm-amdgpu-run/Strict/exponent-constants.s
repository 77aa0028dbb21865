// The exponent of v_ldexp_f16 is an integer, but an inline constant there has
// the bits of a half: 2.0 is 16384, and -2.0 is -16384.

// RUN: llvm-mc -triple=amdgcn-amd-amdhsa -mcpu=gfx1030 -filetype=obj %s -o %t.o && ld.lld -shared %t.o -o %t
// RUN: llvm-amdgpu-run %t --kernel=k --arg=out:u32:2 | FileCheck %s

// CHECK: {{^}}[[#0x7c00]] 0{{$}}

.text
.globl k
.type k,@function
.p2align 8
k:
  s_load_dwordx2 s[2:3], s[0:1], 0
  v_mov_b32 v0, 0
  v_mov_b32 v1, 0x4200 // 3.0
  v_mov_b32 v2, 0
  v_mov_b32 v3, 0
  v_ldexp_f16_e64 v2, v1, 2.0
  v_ldexp_f16_e64 v3, v1, -2.0
  s_waitcnt lgkmcnt(0)
  global_store_dwordx2 v0, v[2:3], s[2:3]
  s_endpgm

.rodata
.p2align 6
.amdhsa_kernel k
  .amdhsa_user_sgpr_kernarg_segment_ptr 1
  .amdhsa_next_free_vgpr 8
  .amdhsa_next_free_sgpr 8
.end_amdhsa_kernel
