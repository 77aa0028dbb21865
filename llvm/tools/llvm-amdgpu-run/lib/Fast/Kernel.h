//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The loop over the lanes that every fast ALU operation is compiled into.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLVM_AMDGPU_RUN_FAST_KERNEL_H
#define LLVM_TOOLS_LLVM_AMDGPU_RUN_FAST_KERNEL_H

#include "Fast/FastPaths.h"
#include <cmath>

namespace llvm::amdgpu_run::fast {

/// A half in the low bits of its word.
struct Half {
  uint32_t Bits;
};
/// Two halves, or two floats, with the same operation on each.
struct Halves {
  uint32_t Bits;
};
struct Floats {
  float Low, High;
};
/// The result of an operation that only sets its flag.
struct Nothing {};

template <typename T>
inline constexpr bool HasHalves =
    std::is_same_v<T, Half> || std::is_same_v<T, Halves>;
template <typename T>
inline constexpr bool HasSigns =
    std::is_floating_point_v<T> || HasHalves<T> || std::is_same_v<T, Floats>;

/// Where 32 bits of a source come from.
struct Word {
  bool IsVector = false;
  /// The halves of the register that become the low and the high half.
  uint8_t LowShift = 0, HighShift = 16;
  uint16_t Reg = 0;
  /// A word that is not a VGPR is SGPR & FromSGPR | Constant.
  uint32_t FromSGPR = 0, Constant = 0;
  /// Abs and neg.
  uint32_t Keep = ~0u, Flip = 0;
};

struct Step {
  Word Sources[3][2];
  uint16_t Dest = 0;
  /// For a half: where it goes, and what stays of the register.
  uint8_t DestShift = 0;
  uint32_t DestKeep = 0;
  /// SGPRs; a flag that is not wanted goes to NoFlag.
  uint16_t FlagIn = VCC, FlagOut = NoFlag;
  bool WritesExec = false;
  /// The fast path needs MODE & ModeMask == ModeValue.
  uint32_t ModeMask = 0, ModeValue = 0;
  Action General;

  static constexpr uint16_t NoFlag = UINT16_MAX;
};

/// The lanes of one source.
template <typename T> class Input {
public:
  LLVM_ATTRIBUTE_ALWAYS_INLINE Input(const Word *Words, Wave &W, unsigned First)
      : Specs(Words) {
    for (unsigned N = 0; N != sizeof(T) / 4; ++N) {
      const Word &From = Words[N];
      Lanes[N] = From.IsVector ? W.namedVGPR(From.Reg) + First : Uniform[N];
      if (!From.IsVector)
        std::fill_n(Uniform[N], RunLength,
                    (W.SGPRs[From.Reg] & From.FromSGPR) | From.Constant);
    }
  }

  T operator[](unsigned Lane) const {
    if constexpr (std::is_same_v<T, Floats>)
      return {bit_cast<float>(word(0, Lane)), bit_cast<float>(word(1, Lane))};
    else if constexpr (sizeof(T) == 8)
      return bit_cast<T>(Make_64(word(1, Lane), word(0, Lane)));
    else if constexpr (HasHalves<T>)
      return {word(0, Lane)};
    else
      return bit_cast<T>(word(0, Lane));
  }

private:
  uint32_t word(unsigned N, unsigned Lane) const {
    uint32_t X = Lanes[N][Lane];
    if constexpr (HasHalves<T>)
      X = (X >> Specs[N].LowShift & 0xffff) | X >> Specs[N].HighShift << 16;
    return HasSigns<T> ? (X & Specs[N].Keep) ^ Specs[N].Flip : X;
  }

  const Word *Specs;
  const uint32_t *Lanes[2];
  alignas(64) uint32_t Uniform[sizeof(T) / 4][RunLength];
};

/// Which NaN a result is depends on the order of the host's operands.
template <typename T> bool isNaN(T X) {
  if constexpr (std::is_floating_point_v<T>)
    return X != X;
  else if constexpr (std::is_same_v<T, Floats>)
    return __builtin_isunordered(X.Low, X.High);
  else if constexpr (HasHalves<T>)
    return (((X.Bits & 0x7fff7fff) + 0x03ff03ff) & 0x80008000) != 0;
  else
    return false;
}

template <typename T> uint32_t wordOf(T X, unsigned N) {
  if constexpr (std::is_same_v<T, Floats>)
    return bit_cast<uint32_t>(N ? X.High : X.Low);
  else if constexpr (sizeof(T) == 8)
    return bit_cast<uint64_t>(X) >> 32 * N;
  else if constexpr (HasHalves<T>)
    return X.Bits;
  else
    return bit_cast<uint32_t>(X);
}

enum FlagUse : uint8_t { ReadsFlag = 1, WritesFlag = 2 };

/// Applies \p OpTy::apply(Flag, Sources...) to each active lane.
template <typename OpTy, unsigned Flags, typename ResultTy,
          typename... SourceTys>
struct LaneLoop {
  static constexpr unsigned Words = sizeof(ResultTy) / 4;

  LLVM_ATTRIBUTE_ALWAYS_INLINE static void run(const Step &S, Wave &W) {
    if (LLVM_UNLIKELY((W.Mode & S.ModeMask) != S.ModeValue))
      return S.General(W);
    uint32_t Out[2];
#pragma GCC unroll 1
    for (unsigned Run = 0; Run != W.Size / RunLength; ++Run) {
      if (LLVM_LIKELY(runLanes(S, W, Run, Out[Run],
                               std::index_sequence_for<SourceTys...>())))
        continue;
      // The general action does the lanes that are left.
      uint32_t Done = Run ? std::exchange(W.SGPRs[EXEC], 0) : W.SGPRs[EXEC];
      S.General(W);
      W.SGPRs[EXEC] = Done;
      return;
    }
    if constexpr ((Flags & WritesFlag) != 0) {
      for (unsigned Run = 0; Run != W.Size / RunLength; ++Run) {
        if (S.FlagOut != Step::NoFlag)
          W.SGPRs[S.FlagOut + Run] = Out[Run];
        if (S.WritesExec)
          W.SGPRs[EXEC + Run] = Out[Run];
      }
    }
  }

private:
  template <size_t... Ns>
  LLVM_ATTRIBUTE_ALWAYS_INLINE static bool
  runLanes(const Step &S, Wave &W, unsigned Run, uint32_t &Out,
           std::index_sequence<Ns...>) {
    return compute(S, W, Run, Out,
                   Input<SourceTys>(S.Sources[Ns], W, Run * RunLength)...);
  }

  LLVM_ATTRIBUTE_ALWAYS_INLINE static bool
  compute(const Step &S, Wave &W, unsigned Run, uint32_t &Out,
          const Input<SourceTys> &...In) {
    uint32_t Active = W.SGPRs[EXEC + Run], Set = 0, NaNs = 0;
    uint32_t Given = Flags & ReadsFlag ? W.SGPRs[S.FlagIn + Run] : 0;
    alignas(64) uint32_t Results[2][RunLength];
    VECTORIZE
    for (unsigned Lane = 0; Lane != RunLength; ++Lane) {
      bool Flag = Given & 1u << Lane;
      [[maybe_unused]] ResultTy X = OpTy::apply(Flag, In[Lane]...);
      Set |= Flags & WritesFlag && Flag ? 1u << Lane : 0;
      if constexpr (Words != 0) {
        NaNs |= isNaN(X) ? 1u << Lane : 0;
        Results[0][Lane] = wordOf(X, 0);
        if constexpr (Words == 2)
          Results[1][Lane] = wordOf(X, 1);
      }
    }
    Out = Set & Active;
    if (NaNs & Active)
      return false;
    for (unsigned N = 0; N != Words; ++N) {
      uint32_t *Dest = W.namedVGPR(S.Dest + N) + size_t(Run) * RunLength;
      // The host cannot pass a masked store on to the next load.
      if (Active == ~0u && !std::is_same_v<ResultTy, Half>) {
        std::memcpy(Dest, Results[N], sizeof(Results[N]));
        continue;
      }
      uint32_t Keep = S.DestKeep, Shift = S.DestShift;
      VECTORIZE
      for (unsigned Lane = 0; Lane != RunLength; ++Lane) {
        uint32_t X = Results[N][Lane], Old = Dest[Lane];
        if constexpr (std::is_same_v<ResultTy, Half>)
          X = (Old & Keep) | X << Shift;
        Dest[Lane] = Active & 1u << Lane ? X : Old;
      }
    }
    return true;
  }
};

} // namespace llvm::amdgpu_run::fast

#endif // LLVM_TOOLS_LLVM_AMDGPU_RUN_FAST_KERNEL_H
