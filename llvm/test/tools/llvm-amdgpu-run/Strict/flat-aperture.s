// The registers alone choose the aperture of a flat access.

// RUN: llvm-mc -triple=amdgcn-amd-amdhsa -mcpu=gfx942 -filetype=obj %s -o %t.o && ld.lld -shared %t.o -o %t
// RUN: not llvm-amdgpu-run %t --kernel=k --arg=out:u32:1 2>&1 | FileCheck %s

// CHECK: error: {{.*}}flat_load

.text
.globl k
.type k,@function
.p2align 8
k:
  s_load_dwordx2 s[2:3], s[0:1], 0
  v_mov_b32 v0, 0
  v_mov_b32 v1, 7
  ds_write_b32 v0, v1
  s_mov_b64 s[4:5], src_shared_base
  s_sub_u32 s4, s4, 8
  s_subb_u32 s5, s5, 0
  v_mov_b32 v4, s4
  v_mov_b32 v5, s5
  flat_load_dword v2, v[4:5] offset:8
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
  .amdhsa_group_segment_fixed_size 16
.end_amdhsa_kernel
