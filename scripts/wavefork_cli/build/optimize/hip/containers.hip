// A training program: a small kernel, and a host half that uses C++'s library.

#include <algorithm>
#include <chrono>
#include <iostream>
#include <map>
#include <memory>
#include <random>
#include <string>
#include <vector>

#include <hip/hip_fp16.h>
#include <hip/hip_runtime.h>

template <typename T, int Radius>
__global__ void blur(const T *In, T *Out, int Count) {
  __shared__ float Tile[256 + 2 * Radius];
  int Index = blockIdx.x * blockDim.x + threadIdx.x;
  for (int I = threadIdx.x; I < 256 + 2 * Radius; I += blockDim.x)
    Tile[I] = In[min(max(Index + I - Radius, 0), Count - 1)];
  __syncthreads();
  float Sum = 0;
  for (int I = -Radius; I <= Radius; ++I)
    Sum += Tile[threadIdx.x + Radius + I] * expf(-0.5f * I * I);
  if (Index < Count)
    Out[Index] = Sum;
}

template <typename T> double timeOf(int Count) {
  std::mt19937 Random(Count);
  std::normal_distribution<float> Normal;
  std::vector<T> Values(Count);
  std::generate(Values.begin(), Values.end(), [&] { return Normal(Random); });
  T *Raw = nullptr;
  (void)hipMalloc(&Raw, 2 * Count * sizeof(T));
  std::shared_ptr<T> Owner(Raw, hipFree);
  (void)hipMemcpy(Raw, Values.data(), Count * sizeof(T), hipMemcpyHostToDevice);
  auto Start = std::chrono::steady_clock::now();
  blur<T, 4><<<Count / 256, 256>>>(Raw, Raw + Count, Count);
  (void)hipDeviceSynchronize();
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - Start)
      .count();
}

int main() {
  std::map<std::string, double> Times = {{"half", timeOf<__half>(1 << 20)},
                                         {"float", timeOf<float>(1 << 20)},
                                         {"double", timeOf<double>(1 << 20)}};
  for (const auto &[Name, Time] : Times)
    std::cout << Name << ": " << Time << std::endl;
}
