//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The table from mnemonics to meanings, which each family of instructions adds
/// to.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLVM_AMDGPU_RUN_INSTRUCTIONS_SEMANTICS_H
#define LLVM_TOOLS_LLVM_AMDGPU_RUN_INSTRUCTIONS_SEMANTICS_H

#include "Instructions/Operation.h"
#include "Machine/Program.h"
#include "llvm/ADT/StringMap.h"
#include <functional>

namespace llvm::amdgpu_run {

/// Takes an instruction's operands and modifiers and gives its action.
using Binder = std::function<Action(Instruction &, const GPU &)>;

/// The table does not change once it is constructed.
class Semantics final : public InstructionSet {
public:
  Semantics();

  /// Defines each of the space-separated \p Names.
  void define(const Twine &Names, const Binder &Bind);

  /// Defines every other mnemonic that starts with \p Prefix.
  void defineFamily(StringRef Prefix, const Binder &Bind);

  /// Defines an ALU operation for each of the space-separated \p Names and
  /// \p Types. A "#" in a name or in \p Signature stands for the type.
  ///
  /// A signature reads "results=sources". Beside data types it may hold "mask",
  /// a bit for each lane in SGPRs, or "scc"; both are Lane::Flag.
  void define(const Twine &Names, StringRef Types, StringRef Signature,
              LaneFunction Function, unsigned Traits = 0);

  Action bind(StringRef Text, uint32_t FirstWord,
              const GPU &Target) const override;

private:
  Action bindDual(Instruction &X, Instruction &Y, const GPU &Target) const;

  StringMap<Binder> Binders;
  std::vector<std::pair<std::string, Binder>> Families;
  StringMap<Operation> Operations;
};

void defineCompares(Semantics &S);
void defineControl(Semantics &S);
void defineCrossLane(Semantics &S);
void defineFloat(Semantics &S);
void defineLDS(Semantics &S);
void defineLoadsToLDS(Semantics &S);
void defineMatrix(Semantics &S);
void defineMixedPrecision(Semantics &S);
void defineScalarInteger(Semantics &S);
void defineScalarMemory(Semantics &S);
void defineSmallFloats(Semantics &S);
void defineSystem(Semantics &S);
void defineTypedBuffers(Semantics &S);
void defineVectorInteger(Semantics &S);
void defineVectorMemory(Semantics &S);

} // namespace llvm::amdgpu_run

#endif // LLVM_TOOLS_LLVM_AMDGPU_RUN_INSTRUCTIONS_SEMANTICS_H
