// Matrix instructions give the plain product, when their operands are loaded as
// programs load them. Each kernel counts its wrong elements.

// DEFINE: %{gpu} =
// DEFINE: %{block} = 64
// DEFINE: %{run} = %clang --target=amdgcn-amd-amdhsa -mcpu=%{gpu} -nogpulib -O2 %s -o %t \
// DEFINE:   && llvm-amdgpu-check %t \
// DEFINE:   && llvm-amdgpu-run %t --block=%{block} --arg=inout:u32:0,0 | FileCheck %s
// REDEFINE: %{gpu} = gfx90a
// RUN: %{run}
// REDEFINE: %{gpu} = gfx942
// RUN: %{run}
// REDEFINE: %{gpu} = gfx950
// RUN: %{run}
// REDEFINE: %{block} = 32
// REDEFINE: %{gpu} = gfx1100
// RUN: %{run}
// REDEFINE: %{gpu} = gfx1201
// RUN: %{run}
// REDEFINE: %{gpu} = gfx1250
// RUN: %{run}

// CHECK: {{^0 [1-9][0-9]*$}}

#define VECTOR(T, N) T __attribute__((ext_vector_type(N)))
#define ONES(T, N) ((VECTOR(T, N))1)
#define EACH(N) for (int n = 0; n != N; ++n)

static int a(int i, int k) { return (i * 7 + k * 3 + i * k) % 11 - 5; }
static int b(int k, int j) { return (k * 5 + j * 2 + j * k) % 7 - 3; }

// A sparse A keeps columns 1 and 3 of each four in even rows, and 0 and 1 in odd ones.
static int kept(int i, int n) { return n / 2 * 4 + (i % 2 ? n % 2 : 1 + n % 2 * 2); }
static int indices(int i) { return i % 2 ? 0x4444 : 0xdddd; }

static void compare(int *counts, float got, int i, int j, int length, int sparse) {
  int want = 1;
  EACH(length >> sparse) {
    int k = sparse ? kept(i, n) : n;
    want += a(i, k) * b(k, j);
  }
  __atomic_fetch_add(&counts[0], got != want, __ATOMIC_RELAXED);
  __atomic_fetch_add(&counts[1], 1, __ATOMIC_RELAXED);
}

__attribute__((amdgpu_kernel)) void product(int *counts) {
  int lane = __builtin_amdgcn_workitem_id_x(), x = lane % 16, group = lane / 16;
#ifdef __GFX9__
  VECTOR(_Float16, 4) p, q;
  EACH(4) p[n] = a(x, 4 * group + n), q[n] = b(4 * group + n, x);
  VECTOR(float, 4) d = __builtin_amdgcn_mfma_f32_16x16x16f16(p, q, ONES(float, 4), 0, 0, 0);
  EACH(4) compare(counts, d[n], 4 * group + n, x, 16, 0);

  int wide = lane % 32, half = lane / 32;
  VECTOR(float, 16) big =
      __builtin_amdgcn_mfma_f32_32x32x2f32(a(wide, half), b(half, wide), ONES(float, 16), 0, 0, 0);
  EACH(16) compare(counts, big[n], n / 4 * 8 + 4 * half + n % 4, wide, 2, 0);

  // Sixteen blocks, of which each is a part of the diagonal.
  EACH(4) p[n] = a(lane, n), q[n] = b(n, lane);
  d = __builtin_amdgcn_mfma_f32_4x4x4f16(p, q, ONES(float, 4), 0, 0, 0);
  EACH(4) compare(counts, d[n], lane / 4 * 4 + n, lane, 4, 0);

  VECTOR(double, 4) exact =
      __builtin_amdgcn_mfma_f64_16x16x4f64(a(x, group), b(group, x), ONES(double, 4), 0, 0, 0);
  EACH(4) compare(counts, exact[n], group + 4 * n, x, 4, 0);
#ifndef __gfx90a__
  VECTOR(_Float16, 8) dense;
  EACH(4) p[n] = a(x, kept(x, 4 * group + n));
  EACH(8) dense[n] = b(8 * group + n, x);
  d = __builtin_amdgcn_smfmac_f32_16x16x32_f16(p, dense, ONES(float, 4), indices(x), 0, 0);
  EACH(4) compare(counts, d[n], 4 * group + n, x, 32, 1);

  unsigned long r = 0, s = 0;
  EACH(4) {
    int k = 8 * group + 2 * n;
    r |= (__builtin_amdgcn_cvt_pk_fp8_f32(a(x, k), a(x, k + 1), 0, 0) & 0xfffful) << 16 * n;
    s |= (__builtin_amdgcn_cvt_pk_bf8_f32(b(k, x), b(k + 1, x), 0, 0) & 0xfffful) << 16 * n;
  }
  d = __builtin_amdgcn_mfma_f32_16x16x32_fp8_bf8(r, s, ONES(float, 4), 0, 0, 0);
  EACH(4) compare(counts, d[n], 4 * group + n, x, 32, 0);
#endif
#elif defined(__GFX11__)
  VECTOR(_Float16, 16) p, q;
  EACH(16) p[n] = a(x, n), q[n] = b(n, x);
  VECTOR(float, 8) d = __builtin_amdgcn_wmma_f32_16x16x16_f16_w32(p, q, ONES(float, 8));
  EACH(8) compare(counts, d[n], 2 * n + group, x, 16, 0);
  VECTOR(_Float16, 16) halves =
      __builtin_amdgcn_wmma_f16_16x16x16_f16_w32(p, q, ONES(_Float16, 16), 1);
  EACH(8) compare(counts, halves[2 * n + 1], 2 * n + group, x, 16, 0);

  VECTOR(signed char, 16) r, s;
  EACH(16) r[n] = a(x, n), s[n] = b(n, x);
  VECTOR(int, 8) whole = __builtin_amdgcn_wmma_i32_16x16x16_iu8_w32(
      1, (VECTOR(int, 4))r, 1, (VECTOR(int, 4))s, ONES(int, 8), 0);
  EACH(8) compare(counts, whole[n], 2 * n + group, x, 16, 0);
#elif defined(__gfx1201__)
  VECTOR(_Float16, 8) p, q;
  EACH(8) p[n] = a(x, 8 * group + n), q[n] = b(8 * group + n, x);
  VECTOR(float, 8) d = __builtin_amdgcn_wmma_f32_16x16x16_f16_w32_gfx12(p, q, ONES(float, 8));
  EACH(8) compare(counts, d[n], 8 * group + n, x, 16, 0);

  VECTOR(_Float16, 16) dense;
  EACH(8) p[n] = a(x, kept(x, 8 * group + n));
  EACH(16) dense[n] = b(16 * group + n, x);
  d = __builtin_amdgcn_swmmac_f32_16x16x32_f16_w32(p, dense, ONES(float, 8), indices(x));
  EACH(8) compare(counts, d[n], 8 * group + n, x, 32, 1);
#else
  VECTOR(_Float16, 16) p, q;
  EACH(16) p[n] = a(x, 16 * group + n), q[n] = b(16 * group + n, x);
  VECTOR(float, 8) d = __builtin_amdgcn_wmma_f32_16x16x32_f16(0, p, 0, q, 0, ONES(float, 8), 0, 0);
  EACH(8) compare(counts, d[n], 8 * group + n, x, 32, 0);
#endif
}
