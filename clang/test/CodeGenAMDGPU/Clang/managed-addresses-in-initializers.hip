// The address of a managed variable initializes local arrays and structs. It is
// loaded at run time, so it cannot initialize a static variable.

// RUN: %run_everywhere %s | FileCheck --match-full-lines %s
// GPUS: gfx9.*|gfx1[01].*
// RUN: %clang_cc1 -triple x86_64-linux-gnu -emit-llvm %s -o - | FileCheck --check-prefix=HOST %s
// RUN: not %clang_cc1 -triple x86_64-linux-gnu -DSTATIC -emit-llvm %s -o - 2>&1 \
// RUN:   | FileCheck --check-prefix=STATIC %s

#define __global__ __attribute__((global))
#define __device__ __attribute__((device))
#define LOCATE(name, out)                                                      \
  asm volatile("s_getpc_b64 s[20:21]\n"                                        \
               "s_add_u32 s20, s20, " #name "@rel32@lo+4\n"                    \
               "s_addc_u32 s21, s21, " #name "@rel32@hi+12"                    \
               : "={s[20:21]}"(out)::"scc")

__attribute__((managed)) int low, high;
struct Pair { int *first, *second; long tag; };

__device__ __attribute__((host)) void mark(int which) {
  int *table[2] = {&low, &high};
  *table[which] += 1;
  Pair pair = {&high, &low, 10};
  *pair.second += pair.tag;
  constexpr int *fixed[2] = {&high, &low};
  *fixed[which ^ 1] += 100;
}

// HOST: define {{.*}} @_Z4marki(
// HOST: load ptr, ptr @low

#ifdef __AMDGCN__
// The kernel sets the pointers, as the runtime would.
// KERNEL: k --arg=inout:i32:0,0 --arg=i32:1
// CHECK: k: 10 101
extern "C" __global__ void k(int *storage, int which) {
  int **lowPointer, **highPointer;
  LOCATE(low, lowPointer);
  LOCATE(high, highPointer);
  *lowPointer = storage;
  *highPointer = storage + 1;
  asm volatile("" ::: "memory");
  mark(which);
}
#endif

#ifdef STATIC
// STATIC: error: the address of this __managed__ variable is known only at run time
int *pointer = &low;
#endif
