// HIP's headers are precompiled once, and that changes no output.

// RUN: rm -rf %t && split-file %s %t && mkdir %t/first
// DEFINE: %{source} =
// DEFINE: %{flags} =
// DEFINE: %{not} =
// DEFINE: %{compile} = %{not} %clang_cc1 -triple amdgcn-amd-amdhsa -fcuda-is-device -x hip -emit-llvm \
// DEFINE:   -isystem %t/first -isystem %t/rocm -include __clang_hip_runtime_wrapper.h \
// DEFINE:   -sys-header-deps -MP -MT out -fcxx-exceptions %{flags} %t/%{source}
// DEFINE: %{same} = env WAVEFORK_HEADER_CACHE=0 XDG_CACHE_HOME=%t/off %{compile} -o %t/plain 2> %t/plain.err \
// DEFINE:   && env XDG_CACHE_HOME=%t/cache %{compile} -o %t/cold 2> %t/cold.err \
// DEFINE:   && env XDG_CACHE_HOME=%t/cache %{compile} -o %t/warm 2> %t/warm.err \
// DEFINE:   && cmp %t/plain.err %t/cold.err && cmp %t/plain.err %t/warm.err
// DEFINE: %{same-code} = %{same} && cmp %t/plain %t/cold && cmp %t/plain %t/warm
// DEFINE: %{entries} = ls %t/cache/wavefork-headers | grep llvmcache- | count

// Two sources share an entry, and a warning in a source needs no other.
// REDEFINE: %{source} = first.hip
// RUN: %{same-code} && FileCheck %s -DVALUE=1 < %t/warm
// REDEFINE: %{source} = warns.hip
// RUN: %{same-code} && grep deprecated %t/warm.err
// RUN: %{entries} 1
// RUN: not ls %t/off
// CHECK: store i32 [[VALUE]],

// RUN: env WAVEFORK_HEADER_CACHE=0 %{compile} -o %t/out -dependency-file %t/plain.d
// RUN: env XDG_CACHE_HOME=%t/cache %{compile} -o %t/out -dependency-file %t/warm.d
// RUN: cmp %t/plain.d %t/warm.d

// Further system headers get an entry on top of that one.
// REDEFINE: %{source} = more.hip
// RUN: %{same-code} && FileCheck %s -DVALUE=6 < %t/warm
// RUN: %{entries} 2
// RUN: env WAVEFORK_HEADER_CACHE=0 %{compile} -o %t/out -dependency-file %t/plain.d
// RUN: env XDG_CACHE_HOME=%t/cache %{compile} -o %t/out -dependency-file %t/warm.d
// RUN: cmp %t/plain.d %t/warm.d

// Nothing is lost of a pragma that a header leaves open, of a macro that names
// the source, or of a warning beside an include.
// REDEFINE: %{source} = pragma.hip
// RUN: %{same-code} && grep 'hidden.*after' %t/warm
// REDEFINE: %{source} = named.hip
// RUN: %{same-code} && grep 'c".*named.hip' %t/warm
// REDEFINE: %{source} = comment.hip
// REDEFINE: %{flags} = -Wcomment
// RUN: %{same-code} && grep 'include <more.h>' %t/warm.err

// Nor of a warning about a user's header.
// REDEFINE: %{source} = own.hip
// REDEFINE: %{flags} = -I%t/own -Wunused-private-field
// RUN: %{same-code} && grep 'is not used' %t/warm.err
// REDEFINE: %{flags} =

// A macro counts whether the command line or the source defines it.
// REDEFINE: %{source} = later.hip
// RUN: %{same-code} && FileCheck %s -DVALUE=2 < %t/warm
// REDEFINE: %{source} = first.hip
// REDEFINE: %{flags} = -DVALUE=3
// RUN: %{same-code} && FileCheck %s -DVALUE=3 < %t/warm
// REDEFINE: %{flags} =

// An error in a header's function appears only when a kernel needs it.
// REDEFINE: %{source} = throws.hip
// REDEFINE: %{not} = not
// RUN: %{same} && grep "cannot use 'throw'" %t/warm.err
// REDEFINE: %{source} = throws-below.hip
// RUN: %{same} && grep "cannot use 'throw'" %t/warm.err
// REDEFINE: %{source} = throws-above.hip
// RUN: %{same} && grep "cannot use 'throw'" %t/warm.err
// REDEFINE: %{not} =
// REDEFINE: %{source} = first.hip

// A damaged entry is replaced.
// RUN: sh -c 'for entry in %t/cache/*/llvmcache-*; do truncate -s -100 "$entry"; done'
// RUN: %{same-code}

// So is one whose header has changed, though not in its size or its time.
// RUN: sed 's/VALUE 1/VALUE 4/' %t/rocm/hip/hip_runtime.h > %t/edited
// RUN: touch -r %t/rocm/hip/hip_runtime.h %t/edited && mv %t/edited %t/rocm/hip/hip_runtime.h
// RUN: %{same-code} && FileCheck %s -DVALUE=4 < %t/warm

// And one whose header is now hidden by another.
// RUN: mkdir %t/first/hip && sed 's/VALUE 4/VALUE 5/' %t/rocm/hip/hip_runtime.h > %t/first/hip/hip_runtime.h
// RUN: %{same-code} && FileCheck %s -DVALUE=5 < %t/warm

// A cache that cannot be made is done without.
// RUN: rm -r %t/cache && touch %t/cache
// RUN: %{same-code}

//--- rocm/__clang_hip_runtime_wrapper.h
#define __global__ __attribute__((global))
#define BOTH __attribute__((host, device)) inline

//--- rocm/hip/hip_runtime.h
#pragma once
#ifndef VALUE
#define VALUE 1
#endif
BOTH void store(int *p) { *p = VALUE; }
[[deprecated]] BOTH void old() {}
BOTH void inner() { throw 1; }
BOTH void outer() { inner(); }

//--- rocm/more.h
// It has no guard.
BOTH void six(int *p) { *p = 6; }
BOTH void fails() { throw 2; }

//--- rocm/pragma.h
#pragma GCC visibility push(hidden)

//--- rocm/named.h
BOTH const char *name() { return __BASE_FILE__; }

//--- own/own.h
class Own { int field; };

//--- more.hip
#include <hip/hip_runtime.h>
#include <more.h> // A comment.
__global__ void kernel(int *p) { six(p); }

//--- pragma.hip
#include <pragma.h>
__attribute__((device)) void after() {}
#pragma GCC visibility pop

//--- named.hip
#include <named.h>
__global__ void kernel(const char **p) { *p = name(); }

//--- comment.hip
#include <more.h> // This goes on \
in the next line.

//--- own.hip
#include <own.h>

//--- throws-below.hip
#include <hip/hip_runtime.h>
#include <more.h>
__global__ void kernel() { outer(); }

//--- throws-above.hip
#include <hip/hip_runtime.h>
#include <more.h>
__global__ void kernel() { fails(); }

//--- first.hip
// A comment may come first.
#include <hip/hip_runtime.h>
__global__ void kernel(int *p) { store(p); }

//--- warns.hip
#include "hip/hip_runtime.h"
__global__ void kernel(int *p) { old(); }

//--- later.hip
#define VALUE 2
#include <hip/hip_runtime.h>
__global__ void kernel(int *p) { store(p); }

//--- throws.hip
#include <hip/hip_runtime.h>
__global__ void kernel() { outer(); }
