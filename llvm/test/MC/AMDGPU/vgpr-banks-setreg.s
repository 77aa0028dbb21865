// RUN: llvm-mc -triple=amdgcn -mcpu=gfx1250 -filetype=obj %s | llvm-objdump -d --mcpu=gfx1250 - | FileCheck -check-prefixes=CHECK,GFX1250 %s
// RUN: llvm-mc -triple=amdgcn -mcpu=gfx1251 -filetype=obj %s | llvm-objdump -d --mcpu=gfx1251 - | FileCheck -check-prefixes=CHECK,GFX1251 %s
// RUN: llvm-mc -triple=amdgcn -mcpu=gfx1200 -filetype=obj %s | llvm-objdump -d --mcpu=gfx1200 - | FileCheck -check-prefix=GFX1200 %s

// The disassembler follows a setreg of MODE when it names high VGPRs.

// GFX1200: s_setreg_imm32_b32
// GFX1200-NOT: /*v

// Only gfx1250 loads the banks from outside the field.
s_setreg_imm32_b32 hwreg(1, 0, 4), 0x5005
v_mov_b32 v0, v1
// GFX1250: v_mov_b32_e32 v0 /*v256*/, v1 /*v257*/
// GFX1251: v_mov_b32_e32 v0, v1 //

s_setreg_imm32_b32 hwreg(1, 0, 23), 0x39000
v_fma_f32 v0, v1, v2, v3
// CHECK: v_fma_f32 v0 /*v256*/, v1 /*v513*/, v2 /*v770*/, v3 //

s_setreg_imm32_b32 hwreg(2), 0
s_setreg_b32 hwreg(2), s0
v_mov_b32 v2, v3
// CHECK: v_mov_b32_e32 v2 /*v258*/, v3 /*v515*/

// Banks that come from an SGPR are not known, and so not shown.
s_setreg_b32 hwreg(1, 14, 2), s0
v_mov_b32 v4, v5
// GFX1250: v_mov_b32_e32 v4, v5 //
// GFX1251: v_mov_b32_e32 v4 /*v260*/, v5 //

s_setreg_imm32_b32 hwreg(1, 12, 2), 3
v_mov_b32 v6, v7
// GFX1250: v_mov_b32_e32 v6, v7 //
// GFX1251: v_mov_b32_e32 v6 /*v774*/, v7 //
