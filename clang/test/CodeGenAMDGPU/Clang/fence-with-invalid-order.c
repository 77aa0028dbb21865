// An invalid memory order gives a warning and an order that is no weaker.

// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -verify -emit-llvm %s -o - | FileCheck %s

// CHECK: fence syncscope("agent") seq_cst
// CHECK: fence syncscope("agent") acquire
// CHECK: atomicrmw {{.*}}uinc_wrap {{.*}} seq_cst
void invalid(unsigned *p) {
  __builtin_amdgcn_fence(__ATOMIC_RELAXED, "agent"); // expected-warning {{memory order}}
  __builtin_amdgcn_fence(__ATOMIC_CONSUME, "agent"); // expected-warning {{memory order}}
  __builtin_amdgcn_atomic_inc32(p, 1, 9, "agent"); // expected-warning {{memory order}}
}
