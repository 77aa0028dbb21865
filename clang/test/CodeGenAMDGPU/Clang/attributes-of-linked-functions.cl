// Linked functions that start with the same attributes end with the same, and
// no others do.

// RUN: rm -rf %t && split-file %s %t && opt %t/library.ll -o %t/library.bc
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -target-cpu gfx942 -emit-llvm -disable-llvm-passes \
// RUN:   -mlink-builtin-bitcode %t/library.bc %t/kernel.cl -o - | FileCheck %s

// CHECK: define {{.*}} @first() #[[PLAIN:[0-9]+]]
// CHECK: define {{.*}} @second() #[[PLAIN]]
// CHECK: define {{.*}} @third() #[[COLD:[0-9]+]]
// CHECK: attributes #[[PLAIN]] = { convergent {{.*}}"target-cpu"="gfx942"
// CHECK: attributes #[[COLD]] = { cold {{.*}}"target-cpu"="gfx942"

//--- library.ll
target triple = "amdgcn-amd-amdhsa"
define void @first() { ret void }
define void @second() { ret void }
define void @third() cold { ret void }

//--- kernel.cl
void first(void), second(void), third(void);
kernel void k(void) { first(), second(), third(); }
