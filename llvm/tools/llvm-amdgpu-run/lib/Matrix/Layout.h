//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Where the elements of a matrix instruction's operands lie, on each family of
/// GPUs.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLVM_AMDGPU_RUN_MATRIX_LAYOUT_H
#define LLVM_TOOLS_LLVM_AMDGPU_RUN_MATRIX_LAYOUT_H

#include "Decode/GPU.h"
#include "llvm/ADT/StringRef.h"
#include <optional>

namespace llvm::amdgpu_run {

/// What the mnemonic of an MFMA or WMMA says: D = C + A * B, where A has M rows
/// and K columns and B has N columns.
struct MatrixName {
  unsigned M = 0, N = 0, K = 0;
  StringRef Result;
  /// Such as "f16", "iu8", "fp8_bf8" or "f8f6f4".
  StringRef Inputs;
  bool IsWMMA = false;
  /// A stores two of each four values of a row.
  bool IsSparse = false;
  bool IsScaled = false;

  static std::optional<MatrixName> parse(StringRef Mnemonic);
};

/// A lane, and a bit of the operand's registers in that lane.
struct Place {
  uint16_t Lane;
  uint16_t Bit;
};

struct MatrixLayout {
  const MatrixName &Name;
  const GPU &Target;
  /// How many independent products the instruction makes.
  unsigned Blocks;

  /// Gives the place of column \p K in row \p X of A, or of row \p K in column
  /// \p X of B, for elements of \p Width bits. The columns of a sparse A are
  /// those that it stores.
  /// @{
  Place a(unsigned Block, unsigned X, unsigned K, unsigned Width) const;
  Place b(unsigned Block, unsigned X, unsigned K, unsigned Width) const;
  /// @}

  /// The same for C and D.
  Place d(unsigned Block, unsigned Row, unsigned Column, unsigned Width) const;

private:
  Place input(unsigned Block, unsigned X, unsigned K, unsigned Length,
              unsigned Width) const;
};

} // namespace llvm::amdgpu_run

#endif // LLVM_TOOLS_LLVM_AMDGPU_RUN_MATRIX_LAYOUT_H
