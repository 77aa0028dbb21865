// A small program that includes C++'s headers ahead of HIP's.

#include <cstdio>
#include <vector>

#include <hip/hip_runtime.h>

__global__ void sum(const int *In, int *Total) {
  int Value = In[blockIdx.x * blockDim.x + threadIdx.x];
  for (int Distance = warpSize / 2; Distance; Distance /= 2)
    Value += __shfl_down(Value, Distance);
  if (threadIdx.x % warpSize == 0)
    atomicAdd(Total, Value);
}

int main() {
  std::vector<int> Host(1025, 1);
  int *Device = nullptr;
  size_t Size = Host.size() * sizeof(int);
  if (hipMalloc(&Device, Size) ||
      hipMemcpy(Device, Host.data(), Size, hipMemcpyHostToDevice))
    return 1;
  sum<<<4, 256>>>(Device + 1, Device);
  if (hipMemcpy(Host.data(), Device, sizeof(int), hipMemcpyDeviceToHost))
    return 1;
  std::printf("%d\n", Host[0]);
}
