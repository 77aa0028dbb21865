// HIP's run-time compiler on a machine without ROCm: every call fails.

#include "Forward.h"

#include <string.h>

// HIPRTC_ERROR_INTERNAL_ERROR. Its header is for C++ only.
enum { InternalError = 11 };

const int StatusWithoutROCm = InternalError;
const int StatusIfMissing = InternalError;

static const char *getErrorString(int Result) {
  return Result == 0 ? "HIPRTC_SUCCESS"
                     : "HIPRTC_ERROR_INTERNAL_ERROR (ROCm's " SONAME
                       " is not installed)";
}

Function findWithoutROCm(const char *Name) {
  return strcmp(Name, "hiprtcGetErrorString") == 0 ? (Function)getErrorString
                                                   : NULL;
}
