// Halves of registers as operands, and VOPD, whose two operations both read
// before either writes.

// RUN: %assemble -mcpu=gfx1100 -mattr=+real-true16 %s -o %t.o && ld.lld -shared %t.o -o %t
// RUN: llvm-amdgpu-run %t --kernel=k --arg=out:u32:7 | FileCheck %s

.include "kernel.inc"
begin
  v_mov_b32 v1, 0x40003c00
  v_mov_b32 v2, 0x11112222
  v_mov_b32 v3, 0x33334444
  v_mov_b32 v4, 0x55556666

// 1.0 + 2.0 goes to the upper half.
// CHECK: {{^}}[[#0x42002222]]
  v_add_f16_e32 v2.h, v1.l, v1.h
// CHECK-SAME: {{^}} [[#0x3333c000]]
  v_mul_f16_e64 v3.l, -v1.h, |v1.l|
// CHECK-SAME: {{^}} [[#0x66665555]]
  v_swap_b16 v4.l, v4.h
// CHECK-SAME: {{^}} 7 5
  v_dual_mov_b32 v5, 5 :: v_dual_mov_b32 v6, 7
  v_dual_mov_b32 v5, v6 :: v_dual_mov_b32 v6, v5
// CHECK-SAME: {{^}} 12 5{{$}}
  s_mov_b32 vcc_lo, 1
  v_dual_cndmask_b32 v8, v5, v6 :: v_dual_add_nc_u32 v7, v6, v5
  emit v2, v3, v4, v5, v6, v7, v8
end
