// A launch gets no more LDS than its GPU has.

// RUN: llvm-mc -triple=amdgcn-amd-amdhsa -mcpu=gfx942 -filetype=obj %s -o %t.o && ld.lld -shared %t.o -o %t
// RUN: llvm-amdgpu-run %t --kernel=k --arg=out:u32:1 --dynamic-lds=65536
// RUN: not llvm-amdgpu-run %t --kernel=k --arg=out:u32:1 --dynamic-lds=100000 2>&1 | FileCheck %s

// CHECK: error: {{.*}}LDS

.text
.globl k
.type k,@function
.p2align 8
k:
  s_load_dwordx2 s[2:3], s[0:1], 0
  v_mov_b32 v0, 0
  global_store_dword v0, v0, s[2:3] offset:0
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
