// An array is indexed by a value that only the selector finds to be constant.

// RUN: %run_everywhere %s | FileCheck --match-full-lines %s

// KERNEL: k --arg=inout:u32:0,0,0,0,0,0,0,0,0,0,0,0 --arg=in:u32:1,7
// CHECK: k: 0 0 0 0 1792 0 0 0 0 0 0 0

#define GLOBAL __attribute__((address_space(1)))
__attribute__((amdgpu_kernel)) void k(GLOBAL unsigned *restrict data, GLOBAL const unsigned *restrict edit) {
  unsigned lane = __builtin_amdgcn_workitem_id_x(), words[12];
  for (int i = 0; i < 12; ++i)
    words[i] = data[12 * lane + i];
  unsigned char *p = (unsigned char *)words + (edit[0] & 3);
  unsigned short value = edit[1] + lane;
  __builtin_memset(p + 15, 0, 3);
  if (value)
    __builtin_memcpy(p + 16, &value, 2);
  for (int i = 0; i < 12; ++i)
    data[12 * lane + i] = words[i];
}
