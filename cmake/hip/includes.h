// The standard headers that hip_runtime.h included until HIP 7. Many programs
// use assert, strcmp or time without including them.

#ifndef __HIPCC_RTC__
#include <assert.h>
#include <stdio.h>
#include <string.h>

#if defined(__cplusplus) && __cplusplus >= 201103L
#include <thread>
#endif
#endif
