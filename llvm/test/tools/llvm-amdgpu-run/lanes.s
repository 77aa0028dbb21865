// Lanes exchange values. Of eight lanes, lane i starts with 10 + i; the others are
// inactive. A destination starts with 1, which shows where nothing is written.

// RUN: %assemble -mcpu=gfx1030 %s -o %t.o && ld.lld -shared %t.o -o %t
// RUN: llvm-amdgpu-run %t --kernel=k --block=8 --arg=out:u32:88 | FileCheck %s

.set ITEMS, 8
.include "kernel.inc"
begin
  v_add_nc_u32 v1, 10, v0
  .irp register, v2, v3, v4, v5, v6, v7, v8
    v_mov_b32 \register, 1
  .endr

// CHECK: {{^}}1 1 10 11 12 13 14 15
  v_mov_b32_dpp v2, v1 row_shr:2
// CHECK-SAME: {{^}} 13 14 15 16 17 0 0 0
  v_mov_b32_dpp v3, v1 row_shl:3 bound_ctrl:1
// CHECK-SAME: {{^}} 1 1 1 1 21 21 21 21
  v_add_nc_u32_dpp v4, v1, v0 quad_perm:[3,2,1,0] bank_mask:2
// CHECK-SAME: {{^}} 17 16 15 14 13 12 11 10
  v_mov_b32_dpp v5, v1 row_half_mirror
// CHECK-SAME: {{^}} 17 17 10 11 12 12 12 13
  v_mov_b32_dpp v6, v1 dpp8:[7,7,0,1,2,2,2,3]
// CHECK-SAME: {{^}} 17 10 1 11 11 11 11 12
  s_mov_b32 s4, 0x21111f07
  v_permlane16_b32 v7, v1, s4, 0
// CHECK-SAME: {{^}} 1 1 16 1 1 1 1 1
  v_readlane_b32 s4, v1, 6
  v_writelane_b32 v8, s4, 2
// CHECK-SAME: {{^}} 12 13 14 15 16 17 0 0
  ds_bpermute_b32 v9, v100, v1 offset:8
// CHECK-SAME: {{^}} 0 0 10 11 12 13 14 15
  ds_permute_b32 v10, v100, v1 offset:8
// CHECK-SAME: {{^}} 12 13 10 11 16 17 14 15
  ds_swizzle_b32 v11, v1 offset:swizzle(SWAP,2)
// Only active lanes compare: the mask is 0xf8, and each lane counts its bits below.
// CHECK-SAME: {{^}} 248 248 248 248 249 250 251 252{{$}}
  v_cmp_lt_u32 s4, 2, v0
  v_mbcnt_lo_u32_b32 v12, s4, s4
  emit v2, v3, v4, v5, v6, v7, v8, v9, v10, v11, v12
end
