// Scratch works only if the descriptor enables it.

// RUN: llvm-mc -triple=amdgcn-amd-amdhsa -mcpu=gfx1100 -filetype=obj %s -o %t.o && ld.lld -shared %t.o -o %t
// RUN: not llvm-amdgpu-run %t --kernel=k --arg=out:u32:1 2>&1 | FileCheck %s

// CHECK: error: {{.*(scratch|private)}}

.text
.globl k
.type k,@function
.p2align 8
k:
  s_load_dwordx2 s[2:3], s[0:1], 0
  v_mov_b32 v0, 0
  v_mov_b32 v1, 7
  scratch_store_b32 v0, v1, off
  scratch_load_b32 v2, v0, off
  global_store_b32 v0, v2, s[2:3]
  s_endpgm

.rodata
.p2align 6
.amdhsa_kernel k
  .amdhsa_user_sgpr_kernarg_segment_ptr 1
  .amdhsa_next_free_vgpr 32
  .amdhsa_next_free_sgpr 32
  .amdhsa_wavefront_size32 1
  .amdhsa_private_segment_fixed_size 16
  .amdhsa_enable_private_segment 0
.end_amdhsa_kernel
