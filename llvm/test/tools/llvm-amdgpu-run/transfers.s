// Typed buffers, loads into LDS, the exchange of two words, and small floats.

// RUN: llvm-mc -triple=amdgcn-amd-amdhsa -mcpu=gfx950 -filetype=obj %s -o %t.o && ld.lld -shared %t.o -o %t
// RUN: llvm-amdgpu-run %t --arg=inout:u32:0x00ff8001,7,0,0,0,0,0,0,0,0 | FileCheck %s
// CHECK: {{^}}[[#0x00ff8001]] 7 4294967168 [[#0x3f800000]] 7 [[#0x4038]] [[#0x40000000]] [[#0x7c7c]] [[#0x40c00000]] [[#0x42]]{{$}}

.text
.globl k
.type k,@function
.p2align 8
k:
  s_load_dwordx2 s[4:5], s[0:1], 0
  s_mov_b32 s6, 8
  s_mov_b32 s7, 0
  v_mov_b32 v0, 0
  tbuffer_load_format_xy v[2:3], off, s[4:7], 0 format:[BUF_DATA_FORMAT_8_8,BUF_NUM_FORMAT_SINT]
  tbuffer_load_format_x v4, off, s[4:7], 0 offset:2
  global_store_dword v0, v3, s[4:5] offset:8
  global_store_dword v0, v4, s[4:5] offset:12

  // The offset applies to both sides.
  s_mov_b32 m0, 8
  global_load_lds_dword v0, s[4:5] offset:4
  ds_wrxchg2_rtn_b32 v[2:3], v0, v0, v0 offset1:3
  global_store_dword v0, v3, s[4:5] offset:16

  v_mov_b32 v1, 0
  v_cvt_pk_fp8_f32 v1, 1.0, 2.0
  global_store_dword v0, v1, s[4:5] offset:20
  v_cvt_f32_fp8 v2, v1 src0_sel:BYTE_1
  global_store_dword v0, v2, s[4:5] offset:24
  v_mov_b32 v3, 0x47700000 // 61440
  v_cvt_pk_bf8_f32 v1, v3, v3
  global_store_dword v0, v1, s[4:5] offset:28
  v_mov_b32 v1, 0x30 // 0 and 1.5 as fp4
  v_cvt_scalef32_pk_f32_fp4 v[2:3], v1, 4.0
  global_store_dword v0, v3, s[4:5] offset:32
  v_mov_b32 v1, 0
  v_mov_b32 v3, 4.0
  v_cvt_scalef32_pk_fp4_f32 v1, v2, v3, 2.0
  v_or_b32 v1, 2, v1
  global_store_dword v0, v1, s[4:5] offset:36
  s_endpgm
.rodata
.p2align 6
.amdhsa_kernel k
  .amdhsa_user_sgpr_kernarg_segment_ptr 1
  .amdhsa_next_free_vgpr 8
  .amdhsa_next_free_sgpr 8
  .amdhsa_accum_offset 8
  .amdhsa_group_segment_fixed_size 16
.end_amdhsa_kernel
