// HIP's runtime on a machine without ROCm. Calls fail with hipErrorNoDevice, as
// they do with ROCm and no GPU. These are the functions that do more.

#include "Forward.h"

#include <hip/hip_runtime_api.h>
#include <string.h>

const int StatusWithoutROCm = hipErrorNoDevice;
const int StatusIfMissing = hipErrorNotSupported;

static const char *getErrorName(hipError_t Error) {
  switch (Error) {
#define HIP_ERROR(Name)                                                        \
  case Name:                                                                   \
    return #Name;
#include <hip/wavefork/errors.def>
  default:
    return "hipErrorUnknown";
  }
}

static const char *getErrorString(hipError_t Error) {
  if (Error == hipErrorNoDevice)
    return "no ROCm-capable device is detected (ROCm's " SONAME
           " is not installed; hip-emulate runs programs without a GPU)";
  return Error == hipSuccess ? "no error" : getErrorName(Error);
}

static hipError_t storeErrorName(hipError_t Error, const char **Text) {
  if (!Text)
    return hipErrorInvalidValue;
  *Text = getErrorName(Error);
  return hipSuccess;
}

static hipError_t storeErrorString(hipError_t Error, const char **Text) {
  if (!Text)
    return hipErrorInvalidValue;
  *Text = getErrorString(Error);
  return hipSuccess;
}

static const char *getUnknownName(void) { return "unknown"; }

static hipError_t getDeviceCount(int *Count) {
  if (Count)
    *Count = 0;
  return hipErrorNoDevice;
}

static int getStreamDeviceId(void) { return -1; }

static hipError_t getRuntimeVersion(int *Version) {
  if (!Version)
    return hipErrorInvalidValue;
  *Version = HIP_VERSION;
  return hipSuccess;
}

static hipChannelFormatDesc createChannelDesc(int X, int Y, int Z, int W,
                                              hipChannelFormatKind Kind) {
  return (hipChannelFormatDesc){X, Y, Z, W, Kind};
}

/// Host code reaches a managed variable through Pointer, with no call that
/// could fail.
static void registerManagedVar(void *Module, void **Pointer, void *Initial) {
  (void)Module;
  *Pointer = Initial;
}

Function findWithoutROCm(const char *Name) {
  static const struct {
    const char *Name;
    Function Body;
  } Table[] = {
      {"__hipRegisterManagedVar", (Function)registerManagedVar},
      {"hipApiName", (Function)getUnknownName},
      {"hipCreateChannelDesc", (Function)createChannelDesc},
      {"hipDrvGetErrorName", (Function)storeErrorName},
      {"hipDrvGetErrorString", (Function)storeErrorString},
      {"hipGetCmdName", (Function)getUnknownName},
      {"hipGetDeviceCount", (Function)getDeviceCount},
      {"hipGetErrorName", (Function)getErrorName},
      {"hipGetErrorString", (Function)getErrorString},
      {"hipGetStreamDeviceId", (Function)getStreamDeviceId},
      {"hipRuntimeGetVersion", (Function)getRuntimeVersion},
  };
  for (size_t I = 0; I != sizeof(Table) / sizeof(*Table); ++I)
    if (strcmp(Table[I].Name, Name) == 0)
      return Table[I].Body;
  return NULL;
}
