// An index and a constant wrap in 32 bits, and their sum is in range.

// RUN: %run_everywhere %s | FileCheck --match-full-lines %s

#define GLOBAL __attribute__((address_space(1)))
#define KERNEL __attribute__((amdgpu_kernel)) void
#define LANE __builtin_amdgcn_workitem_id_x()
struct triple { int x, y, z; };

// KERNEL: words --block=4 --arg=inout:u32:1000000003,1000000002,1000000001,1000000000
// CHECK: words: 13 12 11 10
KERNEL words(GLOBAL unsigned *data) {
  int a[4] = {10, 11, 12, 13};
  a[LANE] += data[LANE] == 7;
  data[LANE] = a[data[LANE] - 1000000000];
}

// The constant part of the offset in bytes is 0.
// KERNEL: top_bit --block=4 --arg=inout:u32:0x80000003,0x80000002,0x80000001,0x80000000
// CHECK: top_bit: 13 12 11 10
KERNEL top_bit(GLOBAL unsigned *data) {
  int a[4] = {10, 11, 12, 13};
  a[LANE] += data[LANE] == 7;
  data[LANE] = a[data[LANE] - 0x80000000u];
}

// The constant part of the offset in bytes is small, and names another member.
// KERNEL: thirds --block=2 --arg=inout:u32:0xaaaaaaab,0xaaaaaaaa
// CHECK: thirds: 4 1
KERNEL thirds(GLOBAL unsigned *data) {
  struct triple a[2] = {{1, 2, 3}, {4, 5, 6}};
  a[LANE].y = 0;
  data[LANE] = a[data[LANE] + 0x55555556u].x;
}
