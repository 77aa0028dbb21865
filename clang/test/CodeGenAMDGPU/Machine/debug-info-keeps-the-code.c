// Debug information changes no instruction, with either selector.

// DEFINE: %{flags} =
// DEFINE: %{build} = %clang_cc1 -triple amdgcn-amd-amdhsa -O2 %{flags} -emit-obj %s -o %t.o
// DEFINE: %{compare} = %{build} && llvm-objcopy -O binary -j .text %t.o %t.plain && \
// DEFINE:   %{build} -debug-info-kind=limited && llvm-objcopy -O binary -j .text %t.o %t.debug && \
// DEFINE:   test -s %t.plain && cmp %t.plain %t.debug

// REDEFINE: %{flags} = -target-cpu gfx942
// RUN: %{compare}
// REDEFINE: %{flags} = -target-cpu gfx1100
// RUN: %{compare}
// REDEFINE: %{flags} = -target-cpu gfx942 -mllvm -global-isel
// RUN: %{compare}

#define GLOBAL __attribute__((address_space(1)))
struct item { char tag; short unused; int weight; };
__attribute__((amdgpu_kernel)) void k(GLOBAL int *out, GLOBAL const int *in, int count) {
  int lane = __builtin_amdgcn_workitem_id_x();
  struct item items[4] = {0};
  struct item *p = items;
  for (int i = 0; i < count; ++i) {
    p->weight += in[i];
    p->tag = i;
    if (in[i + lane] & 1 && p != items + 3)
      ++p;
  }
  items[lane & 3] = items[count & 3];
  out[lane] = items[in[lane] & 3].weight + items[1].tag;
}
