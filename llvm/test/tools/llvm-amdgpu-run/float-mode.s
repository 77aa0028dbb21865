// MODE decides rounding and denormals, and with them the output modifiers.

// RUN: %assemble -mcpu=gfx1030 %s -o %t.o && ld.lld -shared %t.o -o %t
// RUN: llvm-amdgpu-run %t --kernel=k --arg=out:u32:13 | FileCheck %s

.include "kernel.inc"
begin
// 1.0 + 2^-30 and -1.0 - 2^-30: to nearest, upward, downward and toward zero.
// CHECK: {{^}}[[#0x3f800000]] [[#0xbf800000]]
// CHECK-SAME: {{^}} [[#0x3f800001]] [[#0xbf800000]]
// CHECK-SAME: {{^}} [[#0x3f800000]] [[#0xbf800001]]
// CHECK-SAME: {{^}} [[#0x3f800000]] [[#0xbf800000]]
  v_mov_b32 v1, 0x30800000
  .irp rounding, 0, 1, 2, 3
    s_round_mode \rounding
    v_add_f32 v2, 1.0, v1
    v_sub_f32 v3, -1.0, v1
    emit v2, v3
  .endr

// A half that overflows toward zero is the greatest finite one.
// CHECK-SAME: {{^}} [[#0x7bff]]
  s_round_mode 12
  v_mov_b32 v2, 0
  v_cvt_f16_f32 v2, 0x49742400
// Half the least normal float is kept, and then flushed.
// CHECK-SAME: {{^}} [[#0x400000]] 0
  v_mov_b32 v1, 0x00800000
  v_mul_f32 v3, 0.5, v1
  s_denorm_mode 0
  v_mul_f32 v4, 0.5, v1
// The scale works only without IEEE mode: 2.0, and then 8.0.
// CHECK-SAME: {{^}} [[#0x40000000]] [[#0x41000000]]{{$}}
  v_add_f32 v5, 1.0, 1.0 mul:4
  s_setreg_imm32_b32 hwreg(HW_REG_MODE, 9, 1), 0
  v_add_f32 v6, 1.0, 1.0 mul:4
  emit v2, v3, v4, v5, v6
end
