// REQUIRES: amdgpu-registered-target
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -target-cpu gfx942 -O2 -S -o /dev/null \
// RUN:   -mllvm -disable-promote-alloca-to-lds -Rpass-missed=amdgpu-promote-alloca \
// RUN:   -debug-info-kind=limited -verify %s

// Each array that stays in scratch gets one remark, at the line to blame or at
// its declaration. A promoted array gets none.

#define FILL(a, n) _Pragma("unroll") for (int k = 0; k < n; ++k) a[k] = io[k]

typedef long long16 __attribute__((ext_vector_type(16)));

void sink(private int *);

int promoted(global int *io, int i) {
  int a[4] = {io[0], io[1], io[2], io[3]};
  return a[a[i]];
}

int with_volatile(global int *io, int i) {
  int a[4];
  FILL(a, 4);
  // expected-remark@+1 {{array 'a' of 16 bytes in 'with_volatile' stays in scratch memory: it has a volatile access}}
  return ((volatile private int *)a)[i];
}

void with_call(void) {
  int a[4];
  // expected-remark@+1 {{array 'a' of 16 bytes in 'with_call' stays in scratch memory: its address is passed to a call}}
  sink(a);
}

int with_foreign_pointer(global int *io, private int *other, int i) {
  int a[4];
  FILL(a, 4);
  // expected-remark@+1 {{its address is merged or compared with a pointer that is not to a local variable}}
  private int *p = i > 1 ? a : other;
  return p[i];
}

int too_large(global int *io, int i) {
  // expected-remark@+1 {{array 'a' of 160 bytes in 'too_large' stays in scratch memory: it needs more registers than one array may take}}
  int a[40];
  FILL(a, 40);
  return a[i];
}

int over_budget(global int *io, int i) {
  // expected-remark@+1 {{it needs more registers than the function's budget for arrays has left}}
  int a[16];
  FILL(a, 16);
  return a[i];
}

kernel void slower(global int *io, int i) {
  // expected-remark@+1 {{its variable indices would be slower in registers}}
  int a[32];
  for (int k = 0; k < i; ++k)
    ((private char *)a)[io[k]] = k;
  *io = a[i];
}

int byte_buffer(global int *io) {
  // expected-remark@+1 {{too many accesses pick part of a register by a variable index}}
  int a[4];
  FILL(a, 4);
  int sum = 0;
#pragma unroll
  for (int k = 4; k < 24; ++k)
    sum += ((private char *)a)[io[k]];
  return sum;
}

kernel void under_pressure(global int *io, global long16 *sums, int n) {
  // expected-remark@+1 {{it is large, and registers already limit the function's occupancy}}
  struct { int x, y; } a[12];
  __builtin_memcpy(a, io, sizeof a);
  long16 x = sums[0], y = sums[1], z = sums[2];
  for (int k = 0; k < n; ++k) {
    x += y * a[io[k]].x;
    a[io[k]].y++;
    y += z;
    z += x;
  }
  *sums = z + a[n].y;
}
