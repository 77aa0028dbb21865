// Computes Y = A * X + Y on a GPU and checks the result on the host.
//
//   build/bin/clang++ -x hip --offload-arch=gfx942 --offload-arch=gfx1100 \
//     docs/examples/saxpy.hip -o saxpy

#include <hip/hip_runtime.h>

#include <cstdio>
#include <cstdlib>
#include <numeric>
#include <vector>

__global__ void saxpy(unsigned Count, float A, const float *X, float *Y) {
  unsigned I = blockIdx.x * blockDim.x + threadIdx.x;
  if (I < Count)
    Y[I] = A * X[I] + Y[I];
}

static void check(hipError_t Status) {
  if (Status == hipSuccess)
    return;
  std::fprintf(stderr, "saxpy: %s\n", hipGetErrorName(Status));
  std::exit(EXIT_FAILURE);
}

static float *copyToDevice(const std::vector<float> &Host) {
  size_t Size = Host.size() * sizeof(float);
  float *Device = nullptr;
  check(hipMalloc(&Device, Size));
  check(hipMemcpy(Device, Host.data(), Size, hipMemcpyHostToDevice));
  return Device;
}

int main() {
  int NumDevices = 0;
  check(hipGetDeviceCount(&NumDevices));

  // The values are small integers, so the results are exact.
  constexpr unsigned Count = 1 << 20, BlockSize = 256;
  constexpr float A = 2;
  std::vector<float> X(Count), Y(Count, 1);
  std::iota(X.begin(), X.end(), 0.0f);

  float *DeviceX = copyToDevice(X), *DeviceY = copyToDevice(Y);
  saxpy<<<Count / BlockSize, BlockSize>>>(Count, A, DeviceX, DeviceY);
  check(hipGetLastError());
  check(hipMemcpy(Y.data(), DeviceY, Count * sizeof(float),
                  hipMemcpyDeviceToHost));
  check(hipFree(DeviceX));
  check(hipFree(DeviceY));

  for (unsigned I = 0; I != Count; ++I) {
    if (Y[I] != A * X[I] + 1) {
      std::fprintf(stderr, "saxpy: element %u is wrong: %g\n", I, Y[I]);
      return EXIT_FAILURE;
    }
  }
  std::printf("saxpy: %u elements are right\n", Count);
}
