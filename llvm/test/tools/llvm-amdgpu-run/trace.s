// --trace prints each instruction, --count how many there were, and
// --list-unsupported those that could not run.

// RUN: %assemble -mcpu=gfx900 %s -o %t.o && ld.lld -shared %t.o -o %t
// RUN: llvm-amdgpu-run %t --kernel=k --block=3 --arg=out:u32:3 --trace --count 2>&1 \
// RUN:   | FileCheck %s --match-full-lines
// RUN: not llvm-amdgpu-run %t --kernel=k --list-unsupported | FileCheck %s --check-prefix=LIST

// CHECK:      group 0,0,0 wave 0 0x[[#%x,START:]] <k+0x0> exec=0000000000000007: s_load_dwordx2 s[2:3], s[0:1], 0x0
// CHECK-NEXT: group 0,0,0 wave 0 0x[[#START+8]] <k+0x8> exec=0000000000000007: v_lshlrev_b32_e32 v100, 2, v0
// CHECK-NEXT: {{.*}} exec=0000000000000007: s_mov_b64 exec, 5
// CHECK-NEXT: {{.*}} exec=0000000000000005: s_branch 1
// CHECK-NEXT: {{.*}} exec=0000000000000005: global_store_dword v100, v9, s[2:3]
// CHECK-NEXT: {{.*}} exec=0000000000000005: s_endpgm
// A register starts with the same pattern as memory, so all three are alike.
// CHECK-NEXT: [[#%u,0xa5a5a5a5]] [[#%u,0xa5a5a5a5]] [[#%u,0xa5a5a5a5]]
// CHECK-NEXT: 6 wave instructions

// LIST: <k+0x14>: s_sendmsghalt sendmsg(MSG_INTERRUPT)

.include "kernel.inc"
begin
  s_mov_b64 exec, 5
  s_branch .Lskip
  s_sendmsghalt sendmsg(MSG_INTERRUPT)
.Lskip:
  emit v9
end
