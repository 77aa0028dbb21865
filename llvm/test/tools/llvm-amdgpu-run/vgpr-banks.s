// MODE holds the VGPR banks. On gfx1250 any write to MODE loads them, and drops an
// s_set_vgpr_msb that follows directly; gfx1251 has neither erratum.

// RUN: %assemble -mcpu=gfx1250 %s -o %t.o && ld.lld -shared %t.o -o %t
// RUN: llvm-amdgpu-run %t --kernel=k --arg=out:u32:9 | FileCheck %s -DNARROW=300 -DNEXT=0
// RUN: not llvm-amdgpu-run %t --kernel=k --arg=out:u32:9 --check-banks 2>&1 \
// RUN:   | FileCheck %s --check-prefix=DROPPED
// RUN: %assemble -mcpu=gfx1251 %s -o %t.o && ld.lld -shared %t.o -o %t
// RUN: llvm-amdgpu-run %t --kernel=k --arg=out:u32:9 | FileCheck %s -DNARROW=0 -DNEXT=100
// RUN: not llvm-amdgpu-run %t --kernel=k --arg=out:u32:9 --check-banks 2>&1 \
// RUN:   | FileCheck %s --check-prefix=PREVIOUS

// DROPPED: error: s_set_vgpr_msb is dropped directly after a write to MODE at PC
// PREVIOUS: error: the high byte does not hold the previous VGPR banks, 0x1 at PC

.set VGPRS, 1024
.include "kernel.inc"
begin
  // v1 of bank n holds 100 * n.
  v_mov_b32 v1, 0
  s_set_vgpr_msb 0x0040
  v_mov_b32 v1, 100
  s_set_vgpr_msb 0x4080
  v_mov_b32 v1, 200
  s_set_vgpr_msb 0x80c0
  v_mov_b32 v1, 300

// Each source has its own bank, and MODE holds the byte rotated.
// CHECK: {{^}}20300 [[#0xe4]]
  s_set_vgpr_msb 0xc039
  v_mad_u32_u24 v2, v1, v1, v1
  s_getreg_b32 s4, hwreg(HW_REG_WAVE_MODE, 12, 8)
  s_set_vgpr_msb 0x3900
  v_mov_b32 v3, s4
  emit v2, v3

// The data of a store is in the place of src1.
// CHECK-SAME: {{^}} 200
  s_set_vgpr_msb 0x0008
  emit v1

// Both halves of a VOPD share the banks.
// CHECK-SAME: {{^}} 100 100
  s_set_vgpr_msb 0x0801
  v_dual_mov_b32 v2, v1 :: v_dual_mov_b32 v3, v1
  s_set_vgpr_msb 0x0100
  emit v2, v3

// A field that covers the banks sets them.
// CHECK-SAME: {{^}} 200
  s_setreg_imm32_b32 hwreg(HW_REG_WAVE_MODE, 0, 20), 0x80f0
  v_mov_b32 v2, v1
// A field that does not cover them may, too.
// CHECK-SAME: {{^}} [[NARROW]]
  s_set_vgpr_msb 0x0200
  s_mov_b32 s4, 0xc000
  s_setreg_b32 hwreg(HW_REG_WAVE_MODE, 2, 2), s4
  v_mov_b32 v3, v1
// CHECK-SAME: {{^}} [[NEXT]]
  s_setreg_imm32_b32 hwreg(HW_REG_WAVE_MODE, 0, 2), 0
  s_set_vgpr_msb 0x0001
  v_mov_b32 v4, v1
// Any instruction between the two is enough.
// CHECK-SAME: {{^}} 200{{$}}
  s_setreg_imm32_b32 hwreg(HW_REG_WAVE_MODE, 0, 2), 0
  s_nop 0
  s_set_vgpr_msb 0x0002
  v_mov_b32 v5, v1
  s_set_vgpr_msb 0x0200
  emit v2, v3, v4, v5
end
