// Before gfx12, the register part of a scratch address must not be negative.

// RUN: llvm-mc -triple=amdgcn-amd-amdhsa -mcpu=gfx1100 -filetype=obj %s -o %t.o && ld.lld -shared %t.o -o %t
// RUN: not llvm-amdgpu-run %t --kernel=k --arg=out:u32:1 2>&1 | FileCheck %s

// CHECK: error: {{.*}}scratch_load

.text
.globl k
.type k,@function
.p2align 8
k:
  s_load_dwordx2 s[2:3], s[0:1], 0
  v_mov_b32 v0, 0
  v_mov_b32 v1, 7
  scratch_store_b32 v0, v1, off offset:8
  v_mov_b32 v4, -8
  scratch_load_b32 v2, v4, off offset:16
  global_store_dword v0, v2, s[2:3] offset:0
  s_endpgm

.rodata
.p2align 6
.amdhsa_kernel k
  .amdhsa_user_sgpr_kernarg_segment_ptr 1
  .amdhsa_next_free_vgpr 32
  .amdhsa_next_free_sgpr 32
  .amdhsa_float_denorm_mode_32 3
  .amdhsa_wavefront_size32 1
  .amdhsa_private_segment_fixed_size 16
  .amdhsa_enable_private_segment 1
.end_amdhsa_kernel
