//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Builds the table of instructions and looks them up.
///
//===----------------------------------------------------------------------===//

#include "Instructions/Semantics.h"
#include "Instructions/ALU.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace llvm::amdgpu_run;

Semantics::Semantics() {
  for (auto *Define :
       {defineCompares, defineControl, defineCrossLane, defineFloat, defineLDS,
        defineLoadsToLDS, defineMatrix, defineMixedPrecision,
        defineScalarInteger, defineScalarMemory, defineSmallFloats,
        defineSystem, defineTypedBuffers, defineVectorInteger,
        defineVectorMemory})
    Define(*this);
}

void Semantics::define(const Twine &Names, const Binder &Bind) {
  std::string List = Names.str();
  for (StringRef Name : split(List, ' '))
    Binders[Name] = Bind;
}

void Semantics::defineFamily(StringRef Prefix, const Binder &Bind) {
  Families.emplace_back(Prefix, Bind);
}

static DataType parseType(StringRef Name) {
  std::optional<DataType> Type = DataType::parse(Name);
  assert(Type && "bad type in a signature");
  return *Type;
}

void Semantics::define(const Twine &Names, StringRef Types, StringRef Signature,
                       LaneFunction Function, unsigned Traits) {
  std::string List = Names.str();
  auto [Results, Sources] = Signature.split('=');
  for (StringRef Type : split(Types, ' ')) {
    Operation Op{Function, std::nullopt, {}};
    Op.Traits = Traits;
    for (StringRef Word : split(Results, ',')) {
      if (Word == "mask" || Word == "scc")
        Op.WritesFlag = true;
      else
        Op.Result = parseType(Word == "#" ? Type : Word);
    }
    for (StringRef Word : split(Sources, ',')) {
      if (Word == "mask" || Word == "scc")
        Op.ReadsFlag = true;
      else
        Op.Sources.push_back(parseType(Word == "#" ? Type : Word));
    }
    for (StringRef Name : split(List, ' ')) {
      auto [Before, After] = Name.split('#');
      Operations.insert_or_assign(
          (Before + (Name.contains('#') ? Type : "") + After).str(), Op);
    }
  }
}

Action Semantics::bindDual(Instruction &X, Instruction &Y,
                           const GPU &Target) const {
  SmallVector<VectorStep, 2> Steps;
  for (Instruction *I : {&X, &Y}) {
    I->Name.consume_front("v_dual_");
    auto It = Operations.find(("v_" + I->Name).str());
    if (It == Operations.end())
      return nullptr;
    Steps.emplace_back(It->second, *I, Target);
  }
  return makeAction(Steps[0], Steps[1]);
}

Action Semantics::bind(StringRef Text, uint32_t FirstWord,
                       const GPU &Target) const {
  auto [First, Second] = Text.split("::");
  Instruction I(First, FirstWord);
  // The inline constant of a bfloat is its float here, and so the high half.
  if (Target.IsGFX125 && I.Name.contains("bf16") && !I.Name.contains("dot"))
    for (Operand &Op : I.Operands)
      if (Op.Kind == Operand::Real)
        Op = Op.typed(F32);

  // These have sources that are bits or integers, but are encoded as halves.
  if (I.Name == "v_pack_b32_f16" || I.Name == "v_ldexp_f16" ||
      I.Name.ends_with("class_f16"))
    for (Operand &Op : I.Operands)
      Op = Op.typed(F16);
  Action Result;
  if (!Second.empty()) {
    Instruction Y(Second, FirstWord);
    Result = bindDual(I, Y, Target);
    if (!Y.isUnderstood())
      return nullptr;
  } else if (auto It = Binders.find(I.Name); It != Binders.end()) {
    Result = It->second(I, Target);
  } else if (auto It = Operations.find(I.Name); It != Operations.end()) {
    if (I.Name.starts_with("s_") || I.Name.starts_with("v_s_"))
      Result = bindScalar(It->second, I);
    else if (I.Name.starts_with("v_pk_"))
      Result = bindPacked(It->second, I, Target);
    else
      Result = bindVector(It->second, I, Target);
  } else {
    for (const auto &[Prefix, Bind] : Families)
      if (I.Name.starts_with(Prefix))
        Result = Bind(I, Target);
  }
  return I.isUnderstood() ? Result : nullptr;
}
