// A dot product flushes denormal halves on gfx90a, and keeps them on gfx950.

// RUN: llvm-mc -triple=amdgcn-amd-amdhsa -mcpu=gfx90a -filetype=obj %s -o %t.o && ld.lld -shared %t.o -o %t
// RUN: llvm-amdgpu-run %t --kernel=k --arg=out:u32:1 | FileCheck %s
// RUN: llvm-mc -triple=amdgcn-amd-amdhsa -mcpu=gfx950 -filetype=obj %s -o %t.o && ld.lld -shared %t.o -o %t
// RUN: llvm-amdgpu-run %t --kernel=k --arg=out:u32:1 | FileCheck --check-prefix=KEPT %s

// CHECK: {{^}}0{{$}}
// KEPT: {{^}}[[#0x33800000]]{{$}}

.text
.globl k
.type k,@function
.p2align 8
k:
  s_load_dwordx2 s[2:3], s[0:1], 0
  v_mov_b32 v0, 0
  v_mov_b32 v1, 1 // 2^-24
  v_mov_b32 v3, 0x3c00 // 1.0
  v_dot2_f32_f16 v2, v1, v3, v0
  global_store_dword v0, v2, s[2:3] offset:0
  s_endpgm

.rodata
.p2align 6
.amdhsa_kernel k
  .amdhsa_user_sgpr_kernarg_segment_ptr 1
  .amdhsa_next_free_vgpr 32
  .amdhsa_next_free_sgpr 32
  .amdhsa_float_denorm_mode_32 3
  .amdhsa_accum_offset 32
.end_amdhsa_kernel
