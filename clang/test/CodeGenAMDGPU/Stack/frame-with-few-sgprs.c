// Far frame offsets are materialized while uniform values fill the SGPRs, and
// while a uniform comparison is live across calls.

// RUN: %run_everywhere %s | FileCheck --match-full-lines %s

// KERNEL: k --block=2 --arg=out:u32:2 --arg=in:u32:1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20,21,22,23,24,25,26,27,28,29,30,31,32,33,34,35,36,37,38,39,40
// CHECK: k: 22154 22156

#define GLOBAL __attribute__((address_space(1)))
typedef unsigned u32;
static __attribute__((noinline)) void add(u32 *to, u32 value) { *to += value; }

__attribute__((amdgpu_kernel, amdgpu_num_sgpr(56))) void k(GLOBAL u32 *restrict out, GLOBAL const u32 *restrict in) {
  u32 lane = __builtin_amdgcn_workitem_id_x(), uniform[40], frame[5010], sum = 0;
#pragma unroll
  for (int i = 0; i < 40; ++i)
    uniform[i] = in[i];
  frame[1100 + lane] = lane;
  frame[5000 + lane] = 10;
  add(&frame[1100 + lane], uniform[0] < uniform[1] ? 1 : 2);
  add(&frame[5000 + lane], uniform[2] + lane);
#pragma unroll
  for (int i = 0; i < 40; ++i)
    sum += uniform[i] * (i + 1);
  out[lane] = sum + frame[1100 + lane] + frame[5000 + lane];
}
