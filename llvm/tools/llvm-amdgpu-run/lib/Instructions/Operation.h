//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// ALU operations, as functions of one lane's values. Operand selection,
/// modifiers, rounding and saturation are applied around them, so that one
/// function serves every type, encoding and generation.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLVM_AMDGPU_RUN_INSTRUCTIONS_OPERATION_H
#define LLVM_TOOLS_LLVM_AMDGPU_RUN_INSTRUCTIONS_OPERATION_H

#include "Machine/Wave.h"
#include <type_traits>

namespace llvm::amdgpu_run {

/// The inputs of an operation in one lane.
struct Lane {
  const Wave &W;
  /// The mode of the result, or of the first source if that is only a flag.
  FloatMode FP;
  /// The truth table of v_bitop3, or the signedness of a dot product's sources.
  unsigned Control = 0;
  unsigned ID = 0;
  /// Integer sources, extended as their types say.
  uint64_t A = 0, B = 0, C = 0;
  /// The same sources, if their types are floating-point.
  double X = 0, Y = 0, Z = 0;
  /// SCC or the lane's bit of a mask: a carry or a condition, in and out.
  bool Flag = false;

  void setSources(uint64_t First, uint64_t Second, uint64_t Third) {
    X = bit_cast<double>(A = First);
    Y = bit_cast<double>(B = Second);
    Z = bit_cast<double>(C = Third);
  }
  /// The width of the operation.
  unsigned bits() const { return FP.Type.Bits; }
  /// Reduces a shift count or a bit index to the width.
  unsigned index(uint64_t N) const { return N & (bits() - 1); }
};

/// An integer before truncation or saturation, or a double before rounding.
struct LaneResult {
  template <typename T, typename = std::enable_if_t<std::is_integral_v<T>>>
  LaneResult(T Integer) : Bits(Integer) {}
  LaneResult(double Real) : Bits(bit_cast<uint64_t>(Real)) {}
  uint64_t Bits;
};

/// The first lanes of a wave, as one operation sees them.
struct LaneBatch {
  const uint64_t *Sources[3];
  /// Lane::Flag of each lane, in and out.
  bool *Flags;
  MutableArrayRef<uint64_t> Results;
};

class LaneFunction {
public:
  using PointerTy = LaneResult (*)(Lane &);

  LaneFunction(PointerTy Function)
      : One(Function),
        All([](PointerTy One, const Lane &L, const LaneBatch &Batch) {
          loop(One, L, Batch);
        }) {}

  /// Makes a loop of its own for \p Lambda, with the lambda inlined.
  template <typename LambdaTy> static LaneFunction inlined(LambdaTy Lambda) {
    static const LambdaTy Kept = Lambda;
    LaneFunction Result(Lambda);
    Result.All = [](PointerTy, const Lane &L, const LaneBatch &Batch) {
      loop(Kept, L, Batch);
    };
    return Result;
  }

  LaneResult operator()(Lane &L) const { return One(L); }
  /// \p L holds what the lanes have in common.
  void operator()(const Lane &L, const LaneBatch &Batch) const {
    All(One, L, Batch);
  }

private:
  template <typename FunctionTy>
  static void loop(FunctionTy Function, Lane L, LaneBatch Batch) {
    for (size_t ID = 0; ID != Batch.Results.size(); ++ID) {
      L.ID = ID;
      L.setSources(Batch.Sources[0][ID], Batch.Sources[1][ID],
                   Batch.Sources[2][ID]);
      L.Flag = Batch.Flags[ID];
      Batch.Results[ID] = Function(L).Bits;
      Batch.Flags[ID] = L.Flag;
    }
  }

  PointerTy One;
  void (*All)(PointerTy, const Lane &, const LaneBatch &);
};

/// Makes a LaneFunction of an expression in the lane L.
#define LANE(...)                                                              \
  LaneFunction::inlined(                                                       \
      []([[maybe_unused]] Lane &L) -> LaneResult { return __VA_ARGS__; })

enum Trait : uint16_t {
  /// The destination is also the last source.
  Accumulates = 1 << 0,
  /// SCC tells whether the result is not zero.
  SetsSCC = 1 << 1,
  /// The mask is written to EXEC, and before gfx10 also to an operand.
  WritesExec = 1 << 2,
  /// Denormals are flushed whatever MODE says.
  Flushes = 1 << 3,
  /// As Flushes, for f32 only.
  FlushesSingle = 1 << 4,
  RoundsToZero = 1 << 5,
  /// The rounding mode is that of f64.
  RoundsAsDouble = 1 << 6,
  /// On gfx9 too, a 16-bit result leaves the other half of its register alone.
  KeepsHalf = 1 << 7,
  /// M0 is added to the number of the source or destination register.
  RelativeSource = 1 << 8,
  RelativeDest = 1 << 9,
  /// Two sources are converted into the two halves of the destination.
  PacksSources = 1 << 10,
  /// Denormal sources are kept whatever MODE says.
  KeepsDenormals = 1 << 11,
  RoundsToNearest = 1 << 12,
  /// Neg and abs apply to the sources, although they are not floating-point.
  HasSignBits = 1 << 13,
};

struct Operation {
  LaneFunction Function;
  /// None if the only result is the flag.
  std::optional<DataType> Result;
  SmallVector<DataType, 3> Sources;
  bool ReadsFlag = false;
  bool WritesFlag = false;
  unsigned Traits = 0;

  bool has(Trait T) const { return Traits & T; }
  /// Gives the mode that the operation uses for \p Type.
  FloatMode floatMode(const Wave &W, DataType Type) const;
  /// Gives the value of Lane::FP.
  FloatMode laneMode(const Wave &W) const;
};

/// An operand of an ALU operation, with the part of it that is read.
struct Source {
  Operand Op;
  DataType Type;
  uint8_t Shift = 0;
  /// The width of an SDWA selection.
  uint8_t FieldBits = 64;

  Source() = default;
  Source(const Operand &Op, DataType Type)
      : Op(Op.typed(Type)), Type(Type), Shift(Op.High ? 16 : 0) {}

  /// Turns register contents into the values that Lane holds.
  void convert(MutableArrayRef<uint64_t> Values, const Operation &For,
               const Wave &W) const;
  /// Reads and converts an operand that is the same in all lanes.
  uint64_t readUniform(const Operation &For, const Wave &W) const;
};

/// How a result becomes register contents.
struct OutputModifiers {
  bool Clamp = false;
  double Scale = 1;

  static OutputModifiers take(Instruction &I);
  void convert(MutableArrayRef<uint64_t> Values, DataType Type,
               const Operation &For, const Wave &W) const;
};

} // namespace llvm::amdgpu_run

#endif // LLVM_TOOLS_LLVM_AMDGPU_RUN_INSTRUCTIONS_OPERATION_H
