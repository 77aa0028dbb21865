// The fast paths give the very bits that the general actions give, also for
// NaNs, denormals and waves with inactive lanes.

// DEFINE: %{gpu} =
// DEFINE: %{run} = llvm-amdgpu-run %t --block=100 --arg=out:u64:100
// DEFINE: %{same} = %clang -x hip -nogpuinc -nogpulib --offload-device-only --offload-arch=%{gpu} -O2 %s -o %t \
// DEFINE:   && %{run} > %t.fast && %{run} --fast-paths=0 > %t.general && diff %t.fast %t.general \
// DEFINE:   && FileCheck %s --input-file=%t.fast
// REDEFINE: %{gpu} = gfx900
// RUN: %{same}
// REDEFINE: %{gpu} = gfx942
// RUN: %{same}
// REDEFINE: %{gpu} = gfx1100
// RUN: %{same}
// REDEFINE: %{gpu} = gfx1250
// RUN: %{same}

// CHECK-NOT: 11936128518282651045

#define DEVICE __attribute__((device))
using u64 = unsigned long;
using halves = _Float16 __attribute__((ext_vector_type(2)));
using floats = float __attribute__((ext_vector_type(2)));

struct Random {
  u64 state;
  template <typename T> DEVICE T next() {
    state = state * 6364136223846793005 + 1442695040888963407;
    u64 bits = state ^ state >> 29;
    bits = bits % 11 == 0 ? bits & 0x8000800080008003 : bits;
    T value;
    __builtin_memcpy(&value, &bits, sizeof(T));
    return value;
  }
  template <typename T> DEVICE void add(T value) {
    u64 bits = 0;
    __builtin_memcpy(&bits, &value, sizeof(T));
    state += bits;
  }
  template <typename T> DEVICE void arithmetic() {
    T a = next<T>(), b = next<T>(), c = next<T>();
    add(a + b), add(-a * b), add(b - c), add(__builtin_elementwise_fma(a, -b, c));
    add(__builtin_elementwise_max(a, __builtin_elementwise_abs(c)));
  }
};

__attribute__((global)) void mix(u64 *out) {
  unsigned lane = __builtin_amdgcn_workitem_id_x();
  Random r{lane};
  for (int round = 0; round != 300 + lane % 7; ++round) {
    r.arithmetic<float>(), r.arithmetic<double>(), r.arithmetic<_Float16>();
    r.arithmetic<halves>(), r.arithmetic<floats>();
    r.add((_Float16)r.next<float>()), r.add((float)r.next<_Float16>());
    r.add(r.next<floats>().yx * r.next<floats>()), r.add(r.next<halves>().yy + r.next<halves>());
    unsigned a = r.next<unsigned>(), b = r.next<unsigned>(), c = r.next<unsigned>();
    r.add(__builtin_amdgcn_perm(a, b, c & 0x0f0f0f0f)), r.add(__builtin_amdgcn_alignbit(a, b, c));
    r.add(__builtin_amdgcn_ubfe(a, b, c)), r.add(a / (b | 1)), r.add((int)a >> (c & 31));
    r.add((u64)a * b - r.next<u64>()), r.add((float)a), r.add(r.next<float>() < r.next<float>());
  }
  out[lane] = r.state;
}
