// A builtin that only the backend can refuse is an ordinary error of clang.

// RUN: not %clang_cc1 -triple amdgcn-amd-amdhsa -target-cpu gfx1100 -debug-info-kind=line-tables-only -emit-obj %s -o %t 2>&1 | FileCheck %s

void first(void) {
  // CHECK: builtin.c:[[@LINE+1]]:3: error: llvm.amdgcn.buffer.wbinvl1 is not supported on gfx1100
  __builtin_amdgcn_buffer_wbinvl1();
}

void second(void) {
  // CHECK: builtin.c:[[@LINE+1]]:3: error: llvm.amdgcn.buffer.wbinvl1 is not supported on gfx1100
  __builtin_amdgcn_buffer_wbinvl1();
}

// CHECK: 2 errors generated.
