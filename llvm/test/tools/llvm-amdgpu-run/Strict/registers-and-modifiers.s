// A register beyond the descriptor's count, and a modifier that an instruction
// does not have, are faults.

// DEFINE: %{case} =
// DEFINE: %{fails} = %assemble -mcpu=gfx1030 --defsym=%{case}=1 %s -o %t.o && ld.lld -shared %t.o -o %t \
// DEFINE:   && not llvm-amdgpu-run %t --arg=out:u32:1 2>&1 | FileCheck %s --check-prefix=%{case}

.include "kernel.inc"
begin
// REDEFINE: %{case} = COUNT
// RUN: %{fails}
// COUNT: error: v200 is beyond the {{128|256}} VGPRs of the kernel descriptor
.ifdef COUNT
  v_mov_b32 v200, 0
.endif
// REDEFINE: %{case} = NEG
// RUN: %{fails}
// NEG: error: unknown or unsupported instruction {{.*}}0xd7030001
.ifdef NEG
  .long 0xd7030001, 0x20020501 // v_add_nc_u16 v1, -v1, v2
.endif
// REDEFINE: %{case} = PACKED
// RUN: %{fails}
// PACKED: error: unknown or unsupported instruction {{.*}}v_pk_add_u16
.ifdef PACKED
  v_pk_add_u16 v1, v1, v2 neg_lo:[1,0]
.endif
end
