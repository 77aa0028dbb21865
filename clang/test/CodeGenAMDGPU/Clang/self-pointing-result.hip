// An object that points to itself and cannot be copied is returned straight into
// global, shared and private memory. Its result is also discarded once.

// RUN: %run_everywhere %s | FileCheck --match-full-lines %s

#define __global__ __attribute__((global))
#define __device__ __attribute__((device))
__device__ inline void *operator new(__SIZE_TYPE__, void *where) { return where; }

struct Cursor {
  int first, *at;
  __device__ Cursor(int value) : first(value), at(&first) {}
  Cursor(const Cursor &) = delete;
};

__device__ __attribute__((noinline)) Cursor make(int value) { return Cursor(value); }
__device__ __attribute__((noinline)) Cursor forward(int value) { return make(value + 1); }

// KERNEL: k --arg=out:i32:3 --arg=inout:u64:0,0 --arg=i32:10
// CHECK: k: 11 21 31
extern "C" __global__ void k(int *out, void *room, int value) {
  __attribute__((shared)) long shared[2];
  Cursor local = forward(value);
  make(0);
  Cursor *all[] = {&local, new (room) Cursor(forward(2 * value)),
                   new (shared) Cursor(forward(3 * value))};
  for (int i = 0; i < 3; ++i)
    out[i] = all[i]->at == &all[i]->first ? *all[i]->at : -1;
  __builtin_memset(room, 0, sizeof(Cursor));
}
