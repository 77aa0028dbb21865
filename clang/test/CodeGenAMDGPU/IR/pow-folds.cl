// Without fast math, the folds of powers and roots keep their special cases.

// REQUIRES: hip-sdk
// DEFINE: %{build} = %clang --target=amdgcn-amd-amdhsa -O2 -c %s -o %t.o
// DEFINE: %{run} = ld.lld -shared %t.o -o %t && llvm-amdgpu-run %t --kernel=k --block=3 \
// DEFINE:   --arg=out:f32:3 --arg=out:f32:3 --arg=out:f32:3 --arg=out:f32:3 --arg=out:f32:3 \
// DEFINE:   --arg=out:f32:3 --arg=out:f32:9 --arg=in:f32:-inf,-0,-1 --arg=f32:0 --arg=i32:2147483647 \
// DEFINE:   | FileCheck --match-full-lines %s
// RUN: %{build} -mcpu=gfx942 && %{run}
// RUN: %{build} -mcpu=gfx1100 -mllvm -global-isel && %{run}

kernel void k(global float *root, global float *inverse, global float *square,
              global float *second, global float *one, global float *even,
              global float *others, global const float *in, float zero, int n) {
  uint i = __builtin_amdgcn_workitem_id_x();
  float x = in[i];
  // CHECK: inf 0 {{-?}}nan
  root[i] = pow(x, 0.5f);
  // CHECK-NEXT: 0 inf {{-?}}nan
  inverse[i] = pow(x, -0.5f);
  // CHECK-NEXT: {{-?}}nan 0 {{-?}}nan
  square[i] = powr(x, 2.0f);
  // CHECK-NEXT: {{-?}}nan 0 {{-?}}nan
  second[i] = rootn(x, 2);
  // CHECK-NEXT: 1 1 1
  one[i] = pow(fabs(x), zero);
  // CHECK-NEXT: inf 0 1
  even[i] = pow(x, (float)n);
  // The folds need these functions to be in the module.
  others[i] = sqrt(x);
  others[i + 3] = rsqrt(x);
  others[i + 6] = powr(x, zero) + pown(x, n);
}
