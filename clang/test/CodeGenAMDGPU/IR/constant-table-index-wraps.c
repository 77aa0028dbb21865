// A local table that is only read moves to constant memory, whose addresses have
// 64 bits. Its index must still wrap in 32.

// RUN: %run_everywhere %s | FileCheck --match-full-lines %s
// GPUS: gfx900|gfx1100

// KERNEL: k --block=2 --arg=inout:u32:1000000003,1000000000 --arg=inout:u32:0xaaaaaaab,0xaaaaaaaa
// CHECK: k: 13 10
// CHECK-NEXT: 4 1

#define GLOBAL __attribute__((address_space(1)))
__attribute__((amdgpu_kernel)) void k(GLOBAL unsigned *first, GLOBAL unsigned *second) {
  unsigned lane = __builtin_amdgcn_workitem_id_x();
  int words[4] = {10, 11, 12, 13};
  struct { int x, y, z; } triples[2] = {{1, 2, 3}, {4, 5, 6}};
  first[lane] = words[first[lane] - 1000000000];
  second[lane] = triples[second[lane] + 0x55555556u].x;
}
