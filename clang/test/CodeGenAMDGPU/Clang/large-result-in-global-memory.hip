// A plain struct that is returned in memory is built in global memory.

// RUN: %run_everywhere %s | FileCheck --match-full-lines %s

// KERNEL: k --arg=out:i32:20 --arg=i32:10
// CHECK: k: 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24 25 26 27 28 29

#define __global__ __attribute__((global))
#define __device__ __attribute__((device))
__device__ inline void *operator new(__SIZE_TYPE__, void *where) { return where; }
struct Row { int cell[20]; };
__device__ Row countFrom(int first) {
  Row r;
  for (int i = 0; i < 20; ++i)
    r.cell[i] = first + i;
  return r;
}
extern "C" __global__ void k(Row *out, int first) { new (out) Row(countFrom(first)); }
