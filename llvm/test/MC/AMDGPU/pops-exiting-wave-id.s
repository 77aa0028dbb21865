// The compute-only GFX9 parts reject both spellings of the POPS register.

// RUN: llvm-mc -triple=amdgcn -mcpu=gfx906 %s | FileCheck %s
// RUN: llvm-mc -triple=amdgcn -mcpu=gfx1030 %s | FileCheck %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx908 -filetype=null %s 2>&1 | FileCheck --check-prefix=ERR %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx90a -filetype=null %s 2>&1 | FileCheck --check-prefix=ERR %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx942 -filetype=null %s 2>&1 | FileCheck --check-prefix=ERR %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx950 -filetype=null %s 2>&1 | FileCheck --check-prefix=ERR %s
// RUN: not llvm-mc -triple=amdgcn -mcpu=gfx9-4-generic -filetype=null %s 2>&1 | FileCheck --check-prefix=ERR %s

s_mov_b32 s0, src_pops_exiting_wave_id
// CHECK: s_mov_b32 s0, src_pops_exiting_wave_id{{$}}
// ERR: :[[@LINE-2]]:15: error: src_pops_exiting_wave_id register not available on this GPU

v_mov_b32 v0, pops_exiting_wave_id
// CHECK: v_mov_b32_e32 v0, src_pops_exiting_wave_id{{$}}
// ERR: :[[@LINE-2]]:15: error: src_pops_exiting_wave_id register not available on this GPU

s_and_b64 s[0:1], s[0:1], pops_exiting_wave_id
// CHECK: s_and_b64 s[0:1], s[0:1], src_pops_exiting_wave_id{{$}}
// ERR: :[[@LINE-2]]:27: error: src_pops_exiting_wave_id register not available on this GPU
