// SDWA, op_sel, packed operations and saturation, and which 16-bit results of
// gfx9 keep the other half of their register.

// RUN: %assemble -mcpu=gfx900 %s -o %t.o && ld.lld -shared %t.o -o %t
// RUN: llvm-amdgpu-run %t --kernel=k --arg=out:u32:12 | FileCheck %s

.include "kernel.inc"
begin
  v_mov_b32 v1, 0x8001ff02
  v_mov_b32 v2, 0x00030004
  .irp register, v4, v5, v6, v7, v8
    v_mov_b32 \register, 0x11112222
  .endr

// CHECK: {{^}}[[#0x00000002]]
  v_add_u32_sdwa v3, sext(v1), v2 src0_sel:BYTE_1 src1_sel:WORD_1
// CHECK-SAME: {{^}} [[#0x11802222]]
  v_mov_b32_sdwa v4, v1 dst_sel:BYTE_2 dst_unused:UNUSED_PRESERVE src0_sel:BYTE_3
// CHECK-SAME: {{^}} [[#0xffff8000]]
  v_mov_b32_sdwa v5, v1 dst_sel:BYTE_1 dst_unused:UNUSED_SEXT src0_sel:BYTE_3
// CHECK-SAME: {{^}} [[#0x0000ff06]]
  v_add_u16 v6, v1, v2
// CHECK-SAME: {{^}} [[#0x11110014]]
  v_mad_u16 v7, v2, v2, v2
// CHECK-SAME: {{^}} [[#0x000f2222]]
  v_mad_u16 v8, v2, v2, v2 op_sel:[1,0,1,1]
// CHECK-SAME: {{^}} [[#0xff058005]]
  v_pk_add_u16 v9, v1, v2 op_sel:[1,0] op_sel_hi:[0,1]
// CHECK-SAME: {{^}} [[#0x8000fefe]]
  v_pk_sub_i16 v10, v1, v2 clamp
// CHECK-SAME: {{^}} [[#0xffffffff]]
  v_add_u32 v11, v1, v1 clamp
// Selectors for zero, all ones, the sign of bit 15 and byte 4.
// CHECK-SAME: {{^}} [[#0x04ffff00]]
  s_mov_b32 s4, 0x04080d0c
  v_perm_b32 v12, v2, v1, s4
// The halves are 2.0 and 1.0, so this is 2 * -1 and 1 * 2.
// CHECK-SAME: {{^}} [[#0xc0004000]]
  v_mov_b32 v1, 0x40003c00
  v_pk_mul_f16 v13, v1, v1 op_sel:[0,1] op_sel_hi:[1,0] neg_hi:[0,1]
// 2.0 * 1.0 + 0.5 is 2.5 as a float.
// CHECK-SAME: {{^}} [[#0x40200000]]{{$}}
  v_mad_mix_f32 v14, v1, v1, 0.5 op_sel:[1,0,0] op_sel_hi:[1,1,0]
  emit v3, v4, v5, v6, v7, v8, v9, v10, v11, v12, v13, v14
end
