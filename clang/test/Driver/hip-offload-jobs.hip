// Device compiles that run at once give the object and the messages of those
// that run in turn.

// DEFINE: %{compile} = %clang -c -nogpuinc -nogpulib -cuid=1 \
// DEFINE:   --offload-arch=gfx1100 --offload-arch=gfx900 --offload-arch=gfx942 %s
// RUN: %{compile} -o %t.serial 2> %t.serial.err
// RUN: %{compile} --offload-jobs=3 -o %t 2> %t.err
// RUN: cmp %t.serial %t && cmp %t.serial.err %t.err

// RUN: not %{compile} -DFAIL -o %t 2> %t.serial.err
// RUN: not %{compile} -DFAIL --offload-jobs=3 -o %t 2> %t.err
// RUN: cmp %t.serial.err %t.err

// RUN: not %{compile} --offload-jobs=many -o %t 2>&1 | FileCheck %s
// CHECK: error: invalid integral value 'many' in '--offload-jobs=many'

#warning for each target
#if defined(FAIL) && defined(__gfx900__)
#error for one GPU
#endif

__attribute__((device)) int variable = 1;
