// A union keeps all its bytes as an argument, inside a struct, and as a variadic
// argument. One whose IR type has no hole keeps the convention of stock LLVM.

// RUN: %run_everywhere %s | FileCheck --match-full-lines %s
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -emit-llvm %s -o - | FileCheck --check-prefix=ABI %s

#define GLOBAL __attribute__((address_space(1)))
#define KERNEL __attribute__((amdgpu_kernel)) void
#define LANE __builtin_amdgcn_workitem_id_x()
union cell { struct { char tag; long payload; } tagged; unsigned words[4]; };
struct outer { int first; union cell cell; };
union full { long wide[2]; char bytes[16]; };

// ABI: define {{.*}}%union.full @same([2 x i64] %
union full same(union full value) { return value; }

__attribute__((noinline)) unsigned direct(union cell c) { return c.words[0] + c.words[1]; }
__attribute__((noinline)) unsigned nested(struct outer o) { return direct(o.cell) + o.first; }
__attribute__((noinline)) unsigned variadic(int count, ...) {
  __builtin_va_list list;
  __builtin_va_start(list, count);
  return direct(__builtin_va_arg(list, union cell));
}

// KERNEL: k --arg=out:u32:3 --arg=u32:100000
// CHECK: k: 300000 300001 300000
KERNEL k(GLOBAL unsigned *out, unsigned seed) {
  struct outer o = {1, {.words = {seed, 2 * seed}}};
  out[0] = direct(o.cell);
  out[1] = nested(o);
  out[2] = variadic(1, o.cell);
}
