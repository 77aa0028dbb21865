// One arm of a conditional is the address of a managed variable.

// RUN: %run_everywhere %s | FileCheck --match-full-lines %s

// KERNEL: count --arg=inout:i32:41 --arg=i32:1
// CHECK: count: 42

__attribute__((managed)) int misses;

extern "C" __attribute__((global)) void count(int *hits, int found) { *(found ? hits : &misses) += 1; }
