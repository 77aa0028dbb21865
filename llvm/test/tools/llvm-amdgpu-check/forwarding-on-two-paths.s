// A write that is near on one path, and lies before a change of EXEC only on a
// longer one, is not forwarded across EXEC on either.
//
// RUN: llvm-mc -triple=amdgcn-amd-amdhsa -mcpu=gfx1100 -mattr=+wavefrontsize64 -filetype=obj %s -o %t.o
// RUN: llvm-amdgpu-check %t.o

.globl two_paths
.type two_paths,@function
two_paths:
  v_mov_b32 v0, 0
  s_cmp_eq_u32 s4, 0
  s_cbranch_scc1 .Ljoin
  v_mov_b32 v2, 0
  v_mov_b32 v3, 0
  v_mov_b32 v4, 0
  s_mov_b64 exec, -1
.Ljoin:
  v_mov_b32 v1, 1
  v_add_nc_u32 v5, v0, v1

  // Nor is one that is near only on the path that skips the second write.
  s_waitcnt_depctr 0xfff
  v_mov_b32 v0, 0
  v_mov_b32 v2, 0
  s_mov_b64 exec, -1
  s_cbranch_scc1 .Lskip
  v_mov_b32 v3, 0
  v_mov_b32 v4, 0
  v_mov_b32 v1, 1
.Lskip:
  v_add_nc_u32 v5, v0, v1
  s_endpgm
.size two_paths, .-two_paths

.rodata
.p2align 6
.amdhsa_kernel two_paths
  .amdhsa_next_free_vgpr 8
  .amdhsa_next_free_sgpr 8
  .amdhsa_wavefront_size32 0
.end_amdhsa_kernel
