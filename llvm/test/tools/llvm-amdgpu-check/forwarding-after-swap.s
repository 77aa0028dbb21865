// A swap's second result is not forwarded across EXEC once it has been rewritten.
//
// RUN: llvm-mc -triple=amdgcn-amd-amdhsa -mcpu=gfx1100 -mattr=+wavefrontsize64 -filetype=obj %s -o %t.o
// RUN: llvm-amdgpu-check --wave64 %t.o

.type rewritten,@function
rewritten:
  s_waitcnt 0
  v_swap_b32 v5, v1
  s_mov_b64 exec, -1
  v_mov_b32 v1, 1
  v_not_b32 v2, v1
  s_endpgm
