// A DPP builtin gives the type of its data, so the result can be used in an
// expression.
//
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -target-cpu gfx1100 -O0 -emit-llvm -o - %s | FileCheck %s

// CHECK-LABEL: @shifted(
// CHECK: lshr i64
unsigned long shifted(unsigned long x) {
  return __builtin_amdgcn_update_dpp(x, x, 0xb1, 15, 15, 1) >> 8;
}

// CHECK-LABEL: @compared(
// CHECK: fcmp olt float %{{.*}}, 1.0
int compared(float x) {
  return __builtin_amdgcn_mov_dpp(x, 0xb1, 15, 15, 1) < 1;
}

// CHECK-LABEL: @widened(
// CHECK: sext i16
int widened(short x) { return __builtin_amdgcn_mov_dpp8(x, 1); }

// CHECK-LABEL: @word(
// CHECK: ashr i32
int word(unsigned x) {
  return __builtin_amdgcn_mov_dpp(x, 0xb1, 15, 15, 1) >> 8;
}
