//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Applies the rules for pairs along every path.
///
//===----------------------------------------------------------------------===//

#include "Hazards.h"
#include "Machine/Wave.h"

using namespace llvm;
using namespace llvm::amdgpu_check;

namespace {
struct State {
  SmallVector<Recent, 8> All;

  bool merge(const State &Other) {
    bool Changed = false;
    for (const Recent &R : Other.All)
      Changed |= add(R);
    return Changed;
  }

  bool add(const Recent &New) {
    auto *Own =
        find_if(All, [&](const Recent &R) { return R.Origin == New.Origin; });
    if (Own == All.end()) {
      All.push_back(New);
      return true;
    }
    auto Fields = [](const Recent &R) {
      return std::tuple(R.Rules, R.States, R.VALUs, R.Transcendentals,
                        R.Branched);
    };
    auto Before = Fields(*Own);
    *Own = {New.Origin,
            Own->Rules | New.Rules,
            std::min(Own->States, New.States),
            std::min(Own->VALUs, New.VALUs),
            std::min(Own->Transcendentals, New.Transcendentals),
            Own->Branched || New.Branched};
    return Fields(*Own) != Before;
  }
};
} // namespace

static unsigned distance(const Recent &Since, const Rule &For) {
  return For.Unit == Rule::States  ? Since.States
         : For.Unit == Rule::VALUs ? Since.VALUs
                                   : 0;
}

static void advance(Recent &Since, const Instr &I) {
  Since.States = SaturatingAdd<uint8_t>(Since.States, I.states());
  Since.VALUs = SaturatingAdd<uint8_t>(Since.VALUs, I.is(VALU));
  Since.Transcendentals =
      SaturatingAdd<uint8_t>(Since.Transcendentals, I.is(Trans));
  Since.Branched |= I.is(Branch);
}

static std::string describe(const Rule &Broken, unsigned Has, unsigned Needs) {
  if (Broken.Remedy)
    return ("this follows too soon; it needs " + Twine(Broken.Remedy)).str();
  unsigned Missing = Needs - Has;
  return (Twine(Has) + " of " + Twine(Needs) +
          (Broken.Unit == Rule::States ? " wait states"
                                       : " VALU instructions") +
          " lie between; it needs " +
          (Broken.Unit == Rule::States
               ? "s_nop " + std::to_string(Missing - 1)
               : std::to_string(Missing) + " more v_nop"))
      .str();
}

void amdgpu_check::checkHazards(Routine &R) {
  Rules All;
  for (auto *Add : {addCDNARules, addMatrixRules, addRDNARules})
    Add(All, *R.Target);
  assert(All.size() <= 32 && "Recent::Rules has too few bits");
  followPaths(R, State(), [&](State &S, const Instr &I) {
    ArrayRef<Instr> Following =
        ArrayRef(R.Code).drop_front(&I - R.Code.data() + 1);
    for (Recent &Since : S.All) {
      for (unsigned N : Lanes(Since.Rules)) {
        unsigned Needs =
            All[N].Needs({*Since.Origin, I, *R.Target, Since, Following});
        if (unsigned Has = distance(Since, All[N]); Has < Needs) {
          R.report(All[N].Name, I, Since.Origin, describe(All[N], Has, Needs));
          Since.Rules &= ~(1u << N);
        }
      }
    }
    erase_if(S.All, [&](Recent &Since) {
      advance(Since, I);
      for (unsigned N : Lanes(Since.Rules))
        if (distance(Since, All[N]) >= All[N].Most ||
            (All[N].Clears && All[N].Clears(I)))
          Since.Rules &= ~(1u << N);
      // What follows a call is the callee's code, which is checked by itself.
      return !Since.Rules || I.is(Call);
    });
    uint32_t Started = 0;
    for (auto [N, Each] : enumerate(All))
      if (I.is(Each.FirstKinds) && (!Each.IsFirst || Each.IsFirst(I)))
        Started |= 1u << N;
    if (Started)
      S.add({&I, Started});
  });
}
