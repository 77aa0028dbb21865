// Memory, streams, graphs, modules, libraries and host threads, on both families of GPUs.

// RUN: rm -rf %t && mkdir %t
// DEFINE: %{hipcc} = hipcc --offload-arch=gfx90a --offload-arch=gfx11-generic -O1
// RUN: %{hipcc} --genco -DMODULE %s -o %t/module.co
// RUN: %{hipcc} -DMODULE -fgpu-rdc -shared -fPIC --offload-compress %s -o %t/libother.so
// RUN: %{hipcc} %s %t/libother.so -o %t/program
// RUN: hip-emulate --gpu=gfx90a %t/program %t/module.co | FileCheck %s -DGPU=gfx90a -DWAVE=64
// RUN: hip-emulate --gpu=gfx1101 %t/program %t/module.co | FileCheck %s -DGPU=gfx1101 -DWAVE=32

#include <hip/hip_ext.h>
#include <hip/hip_runtime.h>
#include <thread>

#ifdef MODULE
extern "C" __global__ void tally(int *sum, int term) { atomicAdd(sum, term); }
void tally_in_library(int *sum) { tally<<<2, 3>>>(sum, 10); }
#else
void tally_in_library(int *sum);

#define OK(call) ((call) == hipSuccess ? 0 : printf("failed: %s\n", #call))

__constant__ int factor;
__managed__ int total = 5;
__global__ void scale(int *p) { *p *= factor; }
__global__ void add(int *p, int term) { atomicAdd(p, term); }
__global__ void allocate() {
  int *own = new int[100];
  own[99] = threadIdx.x;
  atomicAdd(&total, *(volatile int *)&own[99]);
  delete[] own;
}

int main(int, char **argv) {
  hipDeviceProp_t device;
  int groups, three = 3, *shared;
  OK(hipGetDeviceProperties(&device, 0));
  OK(hipOccupancyMaxActiveBlocksPerMultiprocessor(&groups, add, 256, device.sharedMemPerMultiprocessor / 4));
  // CHECK: [[GPU]] [[WAVE]] 4
  printf("%s %d %d\n", device.gcnArchName, device.warpSize, groups);

  OK(hipMemcpyToSymbol(factor, &three, sizeof(int)));
  allocate<<<1, 70>>>();
  scale<<<1, 1>>>(&total);
  OK(hipDeviceSynchronize());
  // CHECK-NEXT: symbols 7260
  printf("symbols %d\n", total);

  char *rows, text[7] = {};
  size_t pitch;
  OK(hipMallocPitch((void **)&rows, &pitch, 3, 2));
  OK(hipMemcpy2D(rows, pitch, "abcdef", 3, 3, 2, hipMemcpyDefault));
  OK(hipMemset2D(rows + 1, pitch, '-', 1, 2));
  OK(hipMemcpy2D(text, 3, rows, pitch, 3, 2, hipMemcpyDeviceToHost));
  // CHECK-NEXT: pitched a-cd-f hipErrorInvalidValue hipErrorInvalidConfiguration
  printf("pitched %s %s", text, hipGetErrorName(hipMemset(rows, 0, 2 * pitch + 1)));
  add<<<1, 2000>>>(nullptr, 0);
  printf(" %s\n", hipGetErrorName(hipGetLastError()));

  hipStream_t stream;
  hipGraph_t graph;
  hipGraphExec_t ready;
  OK(hipHostMalloc(&shared, sizeof(int)));
  OK(hipStreamCreate(&stream));
  OK(hipStreamBeginCapture(stream, hipStreamCaptureModeGlobal));
  add<<<1, 1, 0, stream>>>(shared, 1);
  scale<<<1, 1, 0, stream>>>(shared);
  OK(hipLaunchHostFunc(stream, [](void *p) { printf("graph %d\n", *(int *)p); }, shared));
  OK(hipStreamEndCapture(stream, &graph));
  OK(hipGraphInstantiate(&ready, graph, nullptr, nullptr, 0));
  *shared = 1;
  // CHECK-NEXT: graph 6
  // CHECK-NEXT: graph 21
  OK(hipGraphLaunch(ready, stream));
  OK(hipGraphLaunch(ready, stream));

  *shared = 0;
  std::thread other([&] { add<<<100, 100>>>(shared, 1); });
  add<<<100, 100>>>(shared, 2);
  other.join();
  tally_in_library(shared);
  hipModule_t module;
  hipFunction_t function;
  void *arguments[] = {&shared, &three};
  OK(hipModuleLoad(&module, argv[1]));
  OK(hipModuleGetFunction(&function, module, "tally"));
  OK(hipExtModuleLaunchKernel(function, 100, 1, 1, 64, 1, 1, 0, stream, arguments, nullptr));
  OK(hipStreamSynchronize(stream));
  // CHECK-NEXT: sum 30360
  printf("sum %d\n", *shared);
}
#endif
