// A mandatory literal that equals the code of an inline constant keeps its value.

// RUN: llvm-mc -triple=amdgcn -mcpu=gfx1200 -filetype=obj %s | llvm-objdump -d - | FileCheck %s
// RUN: llvm-mc -triple=amdgcn -mcpu=gfx1250 -filetype=obj %s | llvm-objdump -d - | FileCheck %s

// CHECK: v_fmamk_f32 v2, v3, 0x80, v4
v_fmamk_f32 v2, v3, 0x80, v4

// CHECK: v_fmaak_f32 v2, v3, v4, 0xf2
v_fmaak_f32 v2, v3, v4, 0xf2

// CHECK: s_fmaak_f32 s2, s3, s4, 0xc1
s_fmaak_f32 s2, s3, s4, 0xc1

// CHECK: v_dual_fmamk_f32 v0, v1, 0x81, v2 :: v_dual_fmaak_f32 v3, v4, v5, 0x81
v_dual_fmamk_f32 v0, v1, 0x81, v2 :: v_dual_fmaak_f32 v3, v4, v5, 0x81
