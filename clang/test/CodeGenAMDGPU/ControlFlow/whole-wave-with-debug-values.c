// Debug values stand where the code switches into and out of whole-wave mode.

// RUN: %run_everywhere %s -debug-info-kind=limited | FileCheck --match-full-lines %s

// KERNEL: k --block=4 --arg=inout:u32:1,2,3,4
// CHECK: k: 86 2 104 4

unsigned whole_wave(unsigned) __asm("llvm.amdgcn.strict.wwm.i32");
unsigned set_inactive(unsigned, unsigned) __asm("llvm.amdgcn.set.inactive.i32");

__attribute__((amdgpu_kernel)) void k(__attribute__((address_space(1))) unsigned *data) {
  unsigned lane = __builtin_amdgcn_workitem_id_x();
  unsigned x = data[lane];
  if (x & 1) {
    unsigned all = set_inactive(x, 5);
    unsigned scaled = (all << 3) + all + 77;
    unsigned result = whole_wave(scaled);
    data[lane] = result;
  }
}
