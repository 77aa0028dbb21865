// A local table that is only read moves to constant memory, whose addresses have
// 64 bits. Its index must still wrap in 32.

// RUN: %run_everywhere %s | FileCheck --match-full-lines %s
// GPUS: gfx900|gfx1100

// KERNEL: k --block=2 --arg=inout:i32:1000000003,1000000000 --arg=inout:i32:400000001,400000000
// CHECK: k: 13 10
// CHECK-NEXT: 4 1

#define GLOBAL __attribute__((address_space(1)))
#define PRIVATE __attribute__((address_space(5)))
struct triple { int x, y, z; };

// These offsets are narrowed, and their constants split off, before the
// functions are inlined and the tables move.
int word(const PRIVATE int *table, int i) { return table[i - 1000000000]; }
int member(const PRIVATE struct triple *table, int i) { return table[i - 400000000].x; }

__attribute__((amdgpu_kernel)) void k(GLOBAL int *first, GLOBAL int *second) {
  unsigned lane = __builtin_amdgcn_workitem_id_x();
  int words[4] = {10, 11, 12, 13};
  struct triple triples[2] = {{1, 2, 3}, {4, 5, 6}};
  first[lane] = word((PRIVATE int *)words, first[lane]);
  second[lane] = member((PRIVATE struct triple *)triples, second[lane]);
}
