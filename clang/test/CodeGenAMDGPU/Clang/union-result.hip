// A union is returned with the bytes that are padding in its other member.

// RUN: %run_everywhere %s | FileCheck --match-full-lines %s

// KERNEL: k --arg=out:u32:4 --arg=u32:100000
// CHECK: k: 100000 100001 100002 100003

#define __global__ __attribute__((global))
#define __device__ __attribute__((device))
struct Tagged { char tag; long long payload; };
union Cell { Tagged tagged; unsigned words[4]; };
__device__ Cell fill(unsigned seed) {
  Cell c;
  for (int i = 0; i < 4; ++i)
    c.words[i] = seed + i;
  return c;
}
extern "C" __global__ void k(unsigned *out, unsigned seed) {
  Cell c = fill(seed);
  for (int i = 0; i < 4; ++i)
    out[i] = c.words[i];
}
