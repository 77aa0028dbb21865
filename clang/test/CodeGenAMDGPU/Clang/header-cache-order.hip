// Cached headers define functions and initialize objects in the order of their text.

// RUN: rm -rf %t && split-file %s %t
// DEFINE: %{source} =
// DEFINE: %{compile} = %clang_cc1 -triple x86_64-linux-gnu -x hip -emit-llvm -isystem %t/rocm \
// DEFINE:   -include __clang_hip_runtime_wrapper.h %t/%{source}
// DEFINE: %{same} = env WAVEFORK_HEADER_CACHE=0 %{compile} -o %t/plain \
// DEFINE:   && env XDG_CACHE_HOME=%t/cache %{compile} -o %t/cold && cmp %t/plain %t/cold \
// DEFINE:   && env XDG_CACHE_HOME=%t/cache %{compile} -o %t/warm && cmp %t/plain %t/warm

// REDEFINE: %{source} = main.hip
// RUN: %{same}

//--- rocm/__clang_hip_runtime_wrapper.h
extern "C" {
void zebra() {}
void aardvark() {}
}

//--- rocm/objects.h
int next();
namespace library {
int first = next();
}
int second = next();
extern "C" {
int third = next();
}
int fourth = next();

//--- main.hip
#include <objects.h>
int fifth = next();
