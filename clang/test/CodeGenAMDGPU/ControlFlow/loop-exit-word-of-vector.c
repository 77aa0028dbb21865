// One word of a vector that leaves a divergent loop is packed on the scalar
// unit.

// RUN: %run_everywhere %s | FileCheck --match-full-lines %s

// KERNEL: k --block=4 --arg=out:u32:4 --arg=in:u32:1,0,0,0,0,1,0,0,0,0,1,0,0,0,0,1 --arg=u32:9
// CHECK: k: 0 1 2 3

#define GLOBAL __attribute__((address_space(1)))
typedef unsigned short ushort4 __attribute__((ext_vector_type(4)));
__attribute__((amdgpu_kernel)) void k(GLOBAL unsigned *restrict out, GLOBAL const unsigned *restrict stop, unsigned rounds) {
  unsigned lane = __builtin_amdgcn_workitem_id_x();
  ushort4 record = (unsigned short)lane;
  for (unsigned round = 0; round < rounds; ++round) {
    record = (ushort4){round, rounds, record.z, lane};
    if (stop[4 * round + lane])
      break;
  }
  out[lane] = record.x;
}
