// A member with a copy constructor is initialized from a call, in global
// memory.

// RUN: %run_everywhere %s | FileCheck --match-full-lines %s

// KERNEL: k --arg=out:i32:3 --arg=i32:10
// CHECK: k: 1 10 3

#define __global__ __attribute__((global))
#define __device__ __attribute__((device))
__device__ inline void *operator new(__SIZE_TYPE__, void *where) { return where; }
struct Counter {
  int start, step;
  __device__ Counter(int start, int step) : start(start), step(step) {}
  __device__ Counter(const Counter &other) : start(other.start), step(other.step) {}
};
__device__ Counter byThrees(int start) { return Counter(start, 3); }
struct Cursor {
  int position;
  Counter counter;
  __device__ Cursor(int start) : position(1), counter(byThrees(start)) {}
};
extern "C" __global__ void k(void *out, int start) { new (out) Cursor(start); }
