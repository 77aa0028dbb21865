// A write before a loop is not taken for one at the loop's end, whatever their
// addresses. Those of v1 and v2 are 256 bytes apart.
//
// RUN: llvm-mc -triple=amdgcn-amd-amdhsa -mcpu=gfx1100 -mattr=+wavefrontsize64 -filetype=obj %s -o %t.o
// RUN: llvm-amdgpu-check %t.o

.globl loop
.type loop,@function
loop:
  v_mov_b32 v1, 0
  v_mov_b32 v6, 0
  v_mov_b32 v7, 0
.Lagain:
  v_add_nc_u32 v5, v0, v1
  .rept 59
  v_nop
  .endr
  v_mov_b32 v0, 0
  v_mov_b32 v2, 0
  v_mov_b32 v3, 0
  v_mov_b32 v4, 0
  s_and_not1_b64 exec, exec, s[4:5]
  s_cbranch_execnz .Lagain
  s_endpgm
.size loop, .-loop

.rodata
.p2align 6
.amdhsa_kernel loop
  .amdhsa_next_free_vgpr 8
  .amdhsa_next_free_sgpr 8
  .amdhsa_wavefront_size32 0
.end_amdhsa_kernel
