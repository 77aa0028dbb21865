// The header cache changes neither the time of a source nor a second reading of it.

// RUN: rm -rf %t && split-file %s %t
// DEFINE: %{source} =
// DEFINE: %{compile} = %clang_cc1 -triple x86_64-linux-gnu -x hip -emit-llvm -isystem %t/rocm \
// DEFINE:   -include __clang_hip_runtime_wrapper.h %t/%{source}
// DEFINE: %{same} = env WAVEFORK_HEADER_CACHE=0 %{compile} -o %t/plain \
// DEFINE:   && env XDG_CACHE_HOME=%t/cache %{compile} -o %t/cold && cmp %t/plain %t/cold \
// DEFINE:   && env XDG_CACHE_HOME=%t/cache %{compile} -o %t/warm && cmp %t/plain %t/warm

// REDEFINE: %{source} = time.hip
// RUN: %{same}
// REDEFINE: %{source} = twice.hip
// RUN: %{same}

//--- rocm/__clang_hip_runtime_wrapper.h

//--- rocm/level.h
#undef LEVEL
#ifdef AGAIN
#define LEVEL 2
#else
#define LEVEL 1
#endif

//--- time.hip
const char *changed = __TIMESTAMP__;

//--- twice.hip
#include <level.h>
#ifndef AGAIN
#define AGAIN
#include __FILE__
#else
int level = LEVEL;
#endif
