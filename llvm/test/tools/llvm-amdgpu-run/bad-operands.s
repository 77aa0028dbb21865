// An instruction goes on to its end after a fault, and reports only the first.

// DEFINE: %{case} =
// DEFINE: %{run} = %assemble -mcpu=gfx1030 --defsym=%{case}=1 %s -o %t.o && \
// DEFINE:   ld.lld -shared %t.o -o %t && \
// DEFINE:   not llvm-amdgpu-run %t --kernel=k --block=32 --arg=out:u32:2 2>&1 | \
// DEFINE:   FileCheck %s --check-prefix=%{case} --implicit-check-not=error

.include "kernel.inc"
begin
  s_mov_b32 m0, 0x10000000

// REDEFINE: %{case} = VGPR
// RUN: %{run}
// VGPR: error: VGPR index 268435457 is out of bounds at PC {{.*}}: v_movrelsd_b32
.ifdef VGPR
  v_movrelsd_b32 v1, v2
.endif

// REDEFINE: %{case} = SGPR
// RUN: %{run}
// SGPR: error: SGPR index 268435460 is out of bounds at PC {{.*}}: s_movreld_b64
.ifdef SGPR
  s_movreld_b64 s[4:5], s[2:3]
.endif

// REDEFINE: %{case} = HWREG
// RUN: %{run}
// HWREG: error: unsupported hardware register 2 at PC {{.*}}: s_setreg_b32
.ifdef HWREG
  s_setreg_b32 hwreg(2), s2
.endif

// REDEFINE: %{case} = ATOMIC
// RUN: %{run}
// ATOMIC: error: out-of-bounds read of 4 bytes at offset 8 of argument 1 (8 bytes) at PC {{.*}}: global_atomic_add
.ifdef ATOMIC
  global_atomic_add v100, v0, s[2:3]
.endif

// REDEFINE: %{case} = MISALIGNED
// RUN: %{run}
// MISALIGNED: error: misaligned atomic access of 4 bytes at PC {{.*}}: global_atomic_add
.ifdef MISALIGNED
  global_atomic_add v100, v0, s[2:3] offset:2
.endif
end
