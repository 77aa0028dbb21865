// Instantiates rocPRIM's radix sort, for plain keys and for keys with values.

#include <hip/hip_runtime.h>
#include <rocprim/device/device_radix_sort.hpp>

hipError_t sortKeys(void *Temp, size_t &TempSize, const float *In, float *Out,
                    unsigned Count) {
  return rocprim::radix_sort_keys(Temp, TempSize, In, Out, Count);
}

hipError_t sortPairs(void *Temp, size_t &TempSize, const uint64_t *KeysIn,
                     uint64_t *KeysOut, const int *ValuesIn, int *ValuesOut,
                     unsigned Count) {
  return rocprim::radix_sort_pairs(Temp, TempSize, KeysIn, KeysOut, ValuesIn,
                                   ValuesOut, Count);
}
