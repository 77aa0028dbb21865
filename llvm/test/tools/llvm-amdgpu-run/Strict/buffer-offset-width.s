// gfx1250 adds the offsets of a buffer in more than 32 bits.

// RUN: llvm-mc -triple=amdgcn-amd-amdhsa -mcpu=gfx1250 -filetype=obj %s -o %t.o && ld.lld -shared %t.o -o %t
// RUN: llvm-amdgpu-run %t --kernel=k --arg=inout:u32:11,22,33 | FileCheck %s

// CHECK: {{^}}0 22 33{{$}}

.text
.globl k
.type k,@function
.p2align 8
k:
  s_load_dwordx2 s[2:3], s[0:1], 0
  v_mov_b32 v0, 0
  s_mov_b32 s4, s2
  s_or_b32 s5, s3, 12 << 25 // num_records
  s_mov_b64 s[6:7], 0
  v_mov_b32 v1, -4
  buffer_load_b32 v2, v1, s[4:7], null offen offset:8
  global_store_dword v0, v2, s[2:3] offset:0
  s_endpgm

.rodata
.p2align 6
.amdhsa_kernel k
  .amdhsa_user_sgpr_kernarg_segment_ptr 1
  .amdhsa_next_free_vgpr 32
  .amdhsa_next_free_sgpr 32
  .amdhsa_float_denorm_mode_32 3
.end_amdhsa_kernel
