//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Runs the most common instructions for a whole wave at once, in the host's
/// vector instructions. Whatever is unusual, from a NaN to a fault, is left to
/// the instruction's general action, so the results are the same.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLVM_AMDGPU_RUN_FAST_FASTPATHS_H
#define LLVM_TOOLS_LLVM_AMDGPU_RUN_FAST_FASTPATHS_H

#include "Decode/Instruction.h"
#include "Machine/Program.h"
#include "Machine/Wave.h"

namespace llvm::amdgpu_run {

/// Gives the instructions of \p General, faster where the host allows.
std::unique_ptr<const InstructionSet>
addFastPaths(std::unique_ptr<const InstructionSet> General);

/// These give no action if they have no fast path for \p I.
/// @{
Action bindFastALU(Instruction &I, const GPU &Target, const Action &General);
Action bindFastMemory(Instruction &I, const GPU &Target, const Action &General);
/// @}

/// Fast paths go through a wave in runs of this many lanes.
inline constexpr unsigned RunLength = 32;

/// Goes before a loop over a run, whose lanes do not depend on each other.
#ifdef __clang__
#define VECTORIZE                                                              \
  _Pragma("clang loop vectorize(assume_safety) vectorize_width(16)")           \
      _Pragma("clang loop interleave_count(2) unroll(disable)")
#else
#define VECTORIZE _Pragma("GCC ivdep")
#endif

/// The bits of MODE that make a VGPR's number mean another.
inline uint32_t renumberingModes(const GPU &Target) {
  return Target.IsGFX125          ? 0xff << ModeBanks
         : Target.Generation == 9 ? 1 << ModeGPRIndex
                                  : 0;
}

/// A function for each width of the host's vectors. \p BodyTy is inlined into
/// each, and written as loops that the host's compiler can vectorize. Clang
/// flattens only one level, so the large functions below it are marked too.
template <typename BodyTy> struct HostVersions {
#ifdef __x86_64__
  template <typename StateTy> struct Widest {
    StateTy State;
    [[gnu::target("avx512f,avx512vl,avx512bw,avx512dq,avx2,fma,f16c,bmi,bmi2"),
      gnu::flatten]] void
    operator()(Wave &W) const {
      BodyTy::run(State, W);
    }
  };
  template <typename StateTy> struct Wide {
    StateTy State;
    [[gnu::target("avx2,fma,f16c,bmi,bmi2"), gnu::flatten]] void
    operator()(Wave &W) const {
      BodyTy::run(State, W);
    }
  };
#endif

  template <typename StateTy> static Action bind(const StateTy &State) {
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx512vl") &&
        __builtin_cpu_supports("avx512bw"))
      return Widest<StateTy>{State};
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2"))
      return Wide<StateTy>{State};
    return nullptr;
#else
    return [State](Wave &W) { BodyTy::run(State, W); };
#endif
  }
};

} // namespace llvm::amdgpu_run

#endif // LLVM_TOOLS_LLVM_AMDGPU_RUN_FAST_FASTPATHS_H
