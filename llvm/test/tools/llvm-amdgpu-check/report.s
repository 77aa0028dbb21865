// A report names the rule, both instructions with their lines, and the remedy.
// What cannot be judged is said, and bad input has its own exit status.

// RUN: llvm-mc -triple=amdgcn-amd-amdhsa -mcpu=gfx942 -filetype=obj -g %s -o %t.o
// RUN: ld.lld -shared %t.o -o %t
// RUN: sh -c 'llvm-amdgpu-check %t; echo status $?' | FileCheck %s
// RUN: sh -c 'llvm-amdgpu-check %t.o; echo status $?' | FileCheck %s
// RUN: sh -c 'llvm-amdgpu-check %s 2>&1; echo status $?' | FileCheck %s --check-prefix=BAD
// RUN: llvm-amdgpu-check --cycles %t | FileCheck %s --check-prefix=CYCLES

// BAD:      error: '{{.*}}report.s': not an ELF file or an offload bundle
// BAD-NEXT: status 2

.type f,@function
f:
  s_waitcnt 0
// CHECK:      gfx942: f: error: v1 is read while its load is pending; it needs s_waitcnt vmcnt(1) [pending-load]
// CHECK-NEXT:   after 0x{{[0-9a-f]+}}: global_load_dword v1, v[2:3], off at {{.*}}report.s:[[#@LINE+2]]
// CHECK-NEXT:   here  0x{{[0-9a-f]+}}: v_mov_b32_e32 v0, v1 at {{.*}}report.s:[[#@LINE+3]]
  global_load_dword v1, v[2:3], off
  global_store_dword v[2:3], v4, off
  v_mov_b32 v0, v1
// CHECK-NEXT: f: note: this is no instruction that the checker knows
  .long 0xffffffff
// CHECK:      f: note: the jump is indirect, and is not followed
  s_setpc_b64 s[4:5]

// CHECK:      g: error: the caller may have left a load pending; it needs s_waitcnt
// CHECK:      g: error: v0 is returned while its load is pending; it needs s_waitcnt lgkmcnt(0)
.type g,@function
g:
  ds_read_b32 v0, v0
  s_setpc_b64 s[30:31]
// CHECK:      status 1

// Eight rounds of a transcendental keep the vector unit for 16 cycles each.
// CYCLES: {{^}}128 {{[0-9]+}} 128 4 gfx942 rounds
.type rounds,@function
rounds:
  s_waitcnt 0
.Lagain:
  v_rcp_f32 v0, v0
  s_cbranch_scc1 .Lagain
  s_setpc_b64 s[30:31]

// A block that lies out of line, and jumps back, is no loop.
// CYCLES: {{^}}32 {{[0-9]+}} 32 4 gfx942 out_of_line
.type out_of_line,@function
out_of_line:
  s_waitcnt 0
  s_cbranch_scc1 .Lfar
.Lnear:
  v_rcp_f32 v0, v0
  s_setpc_b64 s[30:31]
.Lfar:
  v_rcp_f32 v1, v1
  s_branch .Lnear
