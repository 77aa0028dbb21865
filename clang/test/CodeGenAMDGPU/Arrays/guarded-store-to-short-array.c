// A store to a packed array under a false guard changes no other register.

// RUN: %run_everywhere %s | FileCheck --match-full-lines %s

// KERNEL: k --block=4 --arg=out:i32:4 --arg=in:i32:1,2,3,4,5,6,7,8 --arg=u32:81
// CHECK: k: 36102 36203 36304 36405

#define GLOBAL __attribute__((address_space(1)))
__attribute__((amdgpu_kernel)) void k(GLOBAL int *out, GLOBAL const int *in, unsigned count) {
  unsigned lane = __builtin_amdgcn_workitem_id_x();
  short first[32] = {0};
  int sum = 0;
  for (unsigned i = 0; i < count; ++i) {
    int x = in[(i + lane) & 7];
    if (i < 32)
      first[i] = x;
    sum += x;
  }
  out[lane] = sum * 100 + first[count & 31];
}
