// The idioms that tuning rewrites, and arrays in registers, where EXEC differs
// between a definition and its use: around a kill, in whole-quad and whole-wave
// mode, and across a waterfall loop.

// At -O0, the values of whole-wave code would go through memory.
// RUN: %run_everywhere %s -O2 | FileCheck --match-full-lines %s

#define GLOBAL __attribute__((address_space(1)))
#define KERNEL __attribute__((amdgpu_kernel)) void
typedef unsigned u32;
u32 whole_quad(u32) __asm("llvm.amdgcn.wqm.i32");
u32 whole_wave(u32) __asm("llvm.amdgcn.strict.wwm.i32");
u32 set_inactive(u32, u32) __asm("llvm.amdgcn.set.inactive.i32");
void keep_if(_Bool) __asm("llvm.amdgcn.kill");

// A lane dies in the round that is its value, if the loop gets there.
// KERNEL: killed_in_loop --block=4 --arg=inout:u32:1,9,2,9 --arg=u32:3 --arg=in:u32:1,2,10,20,100,200,1000,2000
// CHECK: killed_in_loop: 1 2222 2 2222
KERNEL killed_in_loop(GLOBAL u32 *data, u32 last, GLOBAL const u32 *rows) {
  u32 lane = __builtin_amdgcn_workitem_id_x(), x = data[lane], sum = 0;
  for (u32 i = 0; i <= last; ++i, rows += 2) {
    keep_if(i != x);
    sum += rows[lane & 1];
  }
  data[lane] = sum;
}

// KERNEL: array_across_kill --block=4 --arg=inout:u32:0,5,6,3 --arg=u32:5
// CHECK: array_across_kill: 0 22 18 3
KERNEL array_across_kill(GLOBAL u32 *data, u32 probe) {
  u32 lane = __builtin_amdgcn_workitem_id_x(), x = data[lane];
  u32 a[20] = {0};
  a[x] = 7;
  keep_if(x > 3);
  a[x + 1] = x * 3;
  data[lane] = a[probe] + a[x + 1];
}

// KERNEL: quad --block=4 --arg=inout:u32:1,2,3,4 --arg=u32:100 --arg=u32:7
// CHECK: quad: 1 47 3 79
KERNEL quad(GLOBAL u32 *data, u32 a, u32 b) {
  u32 lane = __builtin_amdgcn_workitem_id_x(), x = data[lane];
  if (lane & 1)
    data[lane] = whole_quad((x << 4) + a / b) + 1;
}

// Lane 0 is inactive, and must hold 5 * 8 + 3 + 1000 when the others read it.
// KERNEL: wave --block=4 --arg=inout:u32:1,2,3,4 --arg=u32:3
// CHECK: wave: 1 1062 1070 1078
KERNEL wave(GLOBAL u32 *data, u32 addend) {
  u32 lane = __builtin_amdgcn_workitem_id_x(), x = data[lane];
  if (lane) {
    u32 all = (set_inactive(x, 5) << 3) + addend + 1000;
    data[lane] = whole_wave(__builtin_amdgcn_readlane(all, 0)) + (x << 3) + addend;
  }
}

static __attribute__((noinline)) u32 twice(u32 x) { return x * 2; }
static __attribute__((noinline)) u32 next(u32 x) { return x + 1; }

// KERNEL: waterfall --block=4 --arg=inout:u32:1,2,3,4 --arg=u32:3
// CHECK: waterfall: 54 105 150 201
KERNEL waterfall(GLOBAL u32 *data, u32 rounds) {
  u32 lane = __builtin_amdgcn_workitem_id_x(), x = data[lane], sum = 0;
  u32 a[8] = {0};
  for (u32 i = 0; i < rounds; ++i) {
    a[x] += (x << 4) + i;
    sum += (lane & 1 ? twice : next)(i ? 0 : lane & 1 ? 3 : 0);
  }
  data[lane] = a[x] + sum;
}
