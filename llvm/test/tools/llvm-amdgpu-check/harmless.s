// Code that looks like a hazard, and is none.

// RUN: llvm-mc -triple=amdgcn-amd-amdhsa -mcpu=gfx942 --defsym=GPU=9 -filetype=obj %s -o %t.9
// RUN: llvm-mc -triple=amdgcn-amd-amdhsa -mcpu=gfx1100 -mattr=+wavefrontsize64 --defsym=GPU=11 -filetype=obj %s -o %t.11
// RUN: llvm-mc -triple=amdgcn-amd-amdhsa -mcpu=gfx1201 --defsym=GPU=12 -filetype=obj %s -o %t.12
// RUN: llvm-mc -triple=amdgcn-amd-amdhsa -mcpu=gfx1250 --defsym=GPU=125 -filetype=obj %s -o %t.125
// RUN: llvm-amdgpu-check %t.9 %t.11 %t.12 %t.125 | count 0

.type f,@function
f:
.if GPU == 9
  s_waitcnt 0
  // The store has finished.
  global_store_dwordx4 v[0:1], v[4:7], off
  s_waitcnt vmcnt(0)
  v_mov_b32 v4, 0
  // What is left of the flat load returns before the later load.
  flat_load_dword v4, v[0:1]
  s_waitcnt lgkmcnt(0)
  global_load_dword v4, v[0:1], off
.elseif GPU == 11
  s_waitcnt 0
  // Only one path changes EXEC, and only the other writes v1.
  s_cbranch_scc1 .Lother
  v_mov_b32 v0, 0
  s_mov_b64 exec, -1
  v_mov_b32 v8, 0
  s_branch .Ljoin
.Lother:
  v_mov_b32 v1, 0
.Ljoin:
  v_add_f32 v2, v0, v1
  // The path that writes v11 after EXEC also writes v10 again.
  v_mov_b32 v10, 0
  s_mov_b64 exec, -1
  s_cbranch_scc1 .Lread
  v_mov_b32 v10, 0
  v_mov_b32 v11, 0
.Lread:
  v_add_f32 v2, v10, v11
  // Two halves are one VGPR.
  v_mov_b16 v9.l, 0
  s_mov_b64 exec, -1
  v_mov_b16 v9.h, 0
  v_not_b32 v2, v9
  v_mov_b16 v12.l, 0
  s_mov_b64 exec, -1
  v_mov_b16 v12.h, 0
  v_mov_b32 v13, 0
  v_add_f32 v2, v12, v13
  // Here a16 is no register.
  image_load v4, v0, s[0:7] dmask:1 dim:SQ_RSRC_IMG_1D a16
  image_store v5, v0, s[0:7] dmask:1 dim:SQ_RSRC_IMG_1D a16
.elseif GPU == 12
  s_wait_idle
  // The later write is the one that counts.
  v_cmp_eq_u32 vcc_lo, 0, v0
  s_cselect_b32 vcc_lo, -1, 0
  s_wait_alu 0xfffe
  v_cndmask_b32 v0, 1, v0, vcc_lo
.else
  s_wait_idle
  // A load without registers counts too, and a later load vouches for a store.
  scratch_store_b32 off, v1, off
  scratch_load_b32 v2, off, off
  s_wait_xcnt 1
  v_mov_b32 v1, 0
  global_store_b32 v[4:5], v3, off
  global_load_b32 v6, v[4:5], off
  s_wait_loadcnt 0
  v_mov_b32 v3, 0
.endif
  s_endpgm
