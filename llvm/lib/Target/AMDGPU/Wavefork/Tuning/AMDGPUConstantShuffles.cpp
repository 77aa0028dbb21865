//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// HIP's __shfl functions are a ds_bpermute, which takes a trip through LDS and
/// a register for the index. The index is worked out here for each lane. If
/// DPP, a permlane or a swizzle has that pattern, it is used instead. Each of
/// these gives zero for a lane that is not active, as ds_bpermute does.
///
//===----------------------------------------------------------------------===//

#include "AMDGPUConstantShuffles.h"
#include "GCNSubtarget.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/ADT/Statistic.h"
#include "llvm/Analysis/ConstantFolding.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"
#include "llvm/IR/PatternMatch.h"
#include "llvm/Support/Debug.h"
#include "llvm/Support/DebugCounter.h"
#include "llvm/Transforms/Utils/Local.h"
#include <map>

using namespace llvm;
using namespace llvm::PatternMatch;

#define DEBUG_TYPE "amdgpu-constant-shuffles"

STATISTIC(NumShuffles, "Shuffles with a constant pattern");
DEBUG_COUNTER(Counter, DEBUG_TYPE, "Shuffles with a constant pattern");

/// Enough for the index of any of HIP's shuffles.
static constexpr unsigned MaxDepth = 12;

namespace {

/// Works out values that depend on nothing but the number of the lane.
class LaneEvaluator {
public:
  LaneEvaluator(const DataLayout &DL, unsigned Lanes) : DL(DL), Lanes(Lanes) {}

  /// The value in each lane, or nothing.
  ArrayRef<Constant *> evaluate(Value *V, unsigned Depth = 0);

private:
  Constant *fold(Instruction &I, ArrayRef<Constant *> Operands, unsigned Lane);

  const DataLayout &DL;
  unsigned Lanes;
  std::map<Value *, SmallVector<Constant *, 0>> Known;
};

} // namespace

Constant *LaneEvaluator::fold(Instruction &I, ArrayRef<Constant *> Operands,
                              unsigned Lane) {
  bool IsHigh = match(&I, m_Intrinsic<Intrinsic::amdgcn_mbcnt_hi>());
  if (!IsHigh && !match(&I, m_Intrinsic<Intrinsic::amdgcn_mbcnt_lo>()))
    return ConstantFoldInstOperands(&I, Operands, DL);
  uint32_t Below = maskTrailingOnes<uint64_t>(Lane) >> (IsHigh ? 32 : 0);
  APInt Mask = Operands[0]->getUniqueInteger() & Below;
  return ConstantInt::get(I.getType(),
                          Operands[1]->getUniqueInteger() + Mask.popcount());
}

ArrayRef<Constant *> LaneEvaluator::evaluate(Value *V, unsigned Depth) {
  auto [Entry, IsNew] = Known.try_emplace(V);
  SmallVector<Constant *, 0> &Result = Entry->second;
  if (!IsNew)
    return Result;
  if (isa<ConstantInt, Function>(V)) {
    Result.assign(Lanes, cast<Constant>(V));
    return Result;
  }
  if (Depth == MaxDepth || !V->getType()->isIntegerTy() ||
      !isa<BinaryOperator, CastInst, FreezeInst, ICmpInst, IntrinsicInst,
           SelectInst>(V) ||
      (isa<IntrinsicInst>(V) && !isa<MinMaxIntrinsic>(V) &&
       !match(V, m_CombineOr(m_Intrinsic<Intrinsic::amdgcn_mbcnt_lo>(),
                             m_Intrinsic<Intrinsic::amdgcn_mbcnt_hi>()))))
    return {};

  auto &I = cast<Instruction>(*V);
  SmallVector<ArrayRef<Constant *>> Operands;
  for (Value *Operand : I.operands())
    if (Operands.emplace_back(evaluate(Operand, Depth + 1)).empty())
      return {};
  for (unsigned Lane = 0; Lane != Lanes; ++Lane) {
    auto Own = map_to_vector(Operands, [&](auto All) { return All[Lane]; });
    Result.push_back(fold(I, Own, Lane));
    if (!isa_and_nonnull<ConstantInt>(Result.back())) {
      Result.clear();
      break;
    }
  }
  return Result;
}

static bool follows(ArrayRef<unsigned> From,
                    function_ref<unsigned(unsigned)> Rule) {
  return all_of(seq<unsigned>(From.size()),
                [&](unsigned Lane) { return From[Lane] == Rule(Lane); });
}

static std::optional<unsigned> findDPPControl(ArrayRef<unsigned> From,
                                              const GCNSubtarget &ST) {
  using namespace AMDGPU::DPP;
  if (follows(From, [&](unsigned L) { return (L & ~3) | (From[L % 4] & 3); }))
    return From[0] | From[1] << 2 | From[2] << 4 | From[3] << 6;
  unsigned First = From[0];
  if (First >= 16)
    return std::nullopt;
  if (follows(From, [&](unsigned L) { return L ^ First; })) {
    if (First == 7 || First == 15)
      return First == 7 ? ROW_HALF_MIRROR : ROW_MIRROR;
    if (AMDGPU::isGFX10Plus(ST))
      return ROW_XMASK0 + First;
  }
  if (follows(From, [&](unsigned L) { return (L & ~15) | (L + First) % 16; }))
    return ROW_ROR0 + 16 - First;
  return std::nullopt;
}

/// Gives each lane the \p X of the lane that \p From names, if that is cheap.
static Value *buildShuffle(IRBuilderBase &B, Value *X, ArrayRef<unsigned> From,
                           const GCNSubtarget &ST) {
  Type *Ty = X->getType();
  Value *Unused = PoisonValue::get(Ty);
  if (std::optional<unsigned> Control = findDPPControl(From, ST))
    return B.CreateIntrinsic(Ty, Intrinsic::amdgcn_update_dpp,
                             {Unused, X, B.getInt32(*Control), B.getInt32(15),
                              B.getInt32(15), /*bound_ctrl=*/B.getTrue()});

  // Each row of 16 lanes reads itself, or the other of its pair.
  unsigned Cross = From[0] & 16;
  if (ST.hasPermLaneX16() && follows(From, [&](unsigned L) {
        return ((L & ~15) ^ Cross) | (From[L % 16] & 15);
      })) {
    uint64_t Choices = 0;
    for (unsigned Lane = 0; Lane != 16; ++Lane)
      Choices |= uint64_t(From[Lane] & 15) << 4 * Lane;
    return B.CreateIntrinsic(
        Ty,
        Cross ? Intrinsic::amdgcn_permlanex16 : Intrinsic::amdgcn_permlane16,
        {Unused, X, B.getInt32(Lo_32(Choices)), B.getInt32(Hi_32(Choices)),
         /*fi=*/B.getFalse(), /*bound_ctrl=*/B.getTrue()});
  }

  // This goes through LDS too, but needs no index.
  unsigned Flipped = From[0], Kept = (From[31] ^ Flipped) & 31;
  if (Flipped < 32 &&
      follows(From, [&](unsigned L) { return (L & (Kept | 32)) ^ Flipped; })) {
    using namespace AMDGPU::Swizzle;
    unsigned Offset = Kept << BITMASK_AND_SHIFT | Flipped << BITMASK_XOR_SHIFT;
    return B.CreateIntrinsic(Ty, Intrinsic::amdgcn_ds_swizzle,
                             {X, B.getInt32(Offset)});
  }
  return nullptr;
}

bool AMDGPU::lowerConstantShuffles(Function &F, const GCNSubtarget &ST) {
  if (!ST.hasDPP())
    return false;
  unsigned Lanes = ST.getWavefrontSize();
  unsigned Reach = ST.supportsWaveWideBPermute() ? Lanes : 32;
  LaneEvaluator Evaluator(F.getDataLayout(), Lanes);
  SmallVector<WeakTrackingVH> Replaced;
  for (Instruction &I : instructions(F)) {
    Value *Index, *X;
    if (!match(&I, m_Intrinsic<Intrinsic::amdgcn_ds_bpermute>(m_Value(Index),
                                                              m_Value(X))) ||
        cast<CallInst>(I).hasOperandBundles())
      continue;
    SmallVector<unsigned, 64> From;
    for (auto [Lane, Address] : enumerate(Evaluator.evaluate(Index)))
      From.push_back(alignDown(Lane, Reach) +
                     Address->getUniqueInteger().getZExtValue() / 4 % Reach);
    if (From.empty() || !DebugCounter::shouldExecute(Counter))
      continue;
    IRBuilder<> B(&I);
    if (Value *New = buildShuffle(B, X, From, ST)) {
      LLVM_DEBUG(dbgs() << "Replacing " << I << " with " << *New << '\n');
      I.replaceAllUsesWith(New);
      Replaced.push_back(&I);
      ++NumShuffles;
    }
  }
  bool Changed = !Replaced.empty();
  RecursivelyDeleteTriviallyDeadInstructionsPermissive(Replaced);
  return Changed;
}
