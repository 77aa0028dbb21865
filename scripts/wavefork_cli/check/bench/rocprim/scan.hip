// Instantiates rocPRIM's algorithms that are built on a look-back scan.

#include <hip/hip_runtime.h>
#include <rocprim/device/device_reduce_by_key.hpp>
#include <rocprim/device/device_scan.hpp>
#include <rocprim/device/device_select.hpp>

hipError_t prefixSum(void *Temp, size_t &TempSize, const double *In,
                     double *Out, size_t Count) {
  return rocprim::inclusive_scan(Temp, TempSize, In, Out, Count);
}

hipError_t selectFlagged(void *Temp, size_t &TempSize, const int *In,
                         const char *Flags, int *Out, unsigned *NumSelected,
                         size_t Count) {
  return rocprim::select(Temp, TempSize, In, Flags, Out, NumSelected, Count);
}

hipError_t sumByKey(void *Temp, size_t &TempSize, const int *Keys,
                    const float *Values, size_t Count, int *UniqueKeys,
                    float *Sums, unsigned *NumUnique) {
  return rocprim::reduce_by_key(Temp, TempSize, Keys, Values, Count, UniqueKeys,
                                Sums, NumUnique);
}
