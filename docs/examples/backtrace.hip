// A kernel that reports its own call stack. See ../frame-address.md.

#include <amdgpu_backtrace.h>

#define DEVICE extern "C" __attribute__((device, noinline))

// The linker puts this symbol at the address where the code object is loaded.
extern __attribute__((device, visibility("hidden"))) const char __ehdr_start[];

DEVICE void report(unsigned long *out) {
  void *pcs[3];
  int count = __amdgpu_backtrace(pcs, 3);
  // A return address follows its call. The byte before it is on the call's line.
  for (int i = 0; i < count; ++i)
    out[i] = static_cast<const char *>(pcs[i]) - __ehdr_start - 1;
}

DEVICE int divide(int a, int b, unsigned long *out) {
  if (b != 0)
    return a / b;
  report(out);
  return 0;
}

extern "C" __attribute__((global)) void average(unsigned long *out, int count) {
  if (divide(100, count, out) > 100)
    __builtin_trap();
}
