// Every declared function links, and without a GPU the program starts and is told so.

// REQUIRES: hip-sdk
// RUN: %clangxx -x hip --offload-arch=gfx942 %s -o %t
// RUN: env HIP_VISIBLE_DEVICES=-1 %t | FileCheck %s

// CHECK: hipErrorNoDevice hipErrorNoDevice

#include <hip/hip_runtime.h>

int main() {
  int Count;
  hipDevice_t Device;
  hipError_t First = hipGetDeviceCount(&Count);
  printf("%s %s\n", hipGetErrorName(First), hipGetErrorName(hipStreamGetDevice(nullptr, &Device)));
}
