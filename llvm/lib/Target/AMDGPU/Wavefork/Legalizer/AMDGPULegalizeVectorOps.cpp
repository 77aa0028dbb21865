//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "AMDGPULegalizeVectorOps.h"
#include "llvm/CodeGen/GlobalISel/GenericMachineInstrs.h"
#include "llvm/CodeGen/GlobalISel/MachineIRBuilder.h"
#include "llvm/CodeGen/GlobalISel/Utils.h"

using namespace llvm;

static constexpr LLT S1 = LLT::scalar(1);
static constexpr LLT S32 = LLT::scalar(32);

using Elements = SmallVector<Register, 16>;

/// A vector of one element has a scalar type.
static unsigned getNumElements(LLT Ty) {
  return Ty.isVector() ? Ty.getNumElements() : 1;
}

static Elements getElements(MachineIRBuilder &B, const MachineOperand &Vec) {
  LLT Ty = B.getMRI()->getType(Vec.getReg());
  if (!Ty.isVector())
    return {Vec.getReg()};
  Elements Elts;
  extractParts(Vec.getReg(), Ty.getElementType(), Ty.getNumElements(), Elts, B,
               *B.getMRI());
  return Elts;
}

/// Defines result \p Def of \p MI from a function of the element's index.
static void defineElements(MachineIRBuilder &B, MachineInstr &MI, unsigned Def,
                           function_ref<Register(unsigned)> Element) {
  Register Dst = MI.getOperand(Def).getReg();
  Elements Elts;
  for (unsigned I : seq(getNumElements(B.getMRI()->getType(Dst))))
    Elts.push_back(Element(I));
  if (Elts.size() == 1)
    B.buildCopy(Dst, Elts[0]);
  else
    B.buildBuildVector(Dst, Elts);
}

/// Returns the element for \p Index of the result of G_VECTOR_COMPRESS, where
/// \p Places says where each of \p Elts goes.
static Register pickCompressed(MachineIRBuilder &B, unsigned Index,
                               ArrayRef<Register> Elts,
                               ArrayRef<Register> Places, Register Res) {
  auto Here = B.buildConstant(S32, Index);
  for (auto [Elt, Place] : drop_begin(zip_equal(Elts, Places), Index)) {
    auto IsHere = B.buildICmp(CmpInst::ICMP_EQ, S1, Place, Here);
    Res = B.buildSelect(B.getMRI()->getType(Elt), IsHere, Elt, Res).getReg(0);
  }
  return Res;
}

void AMDGPU::legalizeVectorOp(MachineInstr &MI, MachineIRBuilder &B) {
  switch (MI.getOpcode()) {
  case TargetOpcode::G_EXTRACT_SUBVECTOR: {
    Elements Elts = getElements(B, MI.getOperand(1));
    unsigned Start = MI.getOperand(2).getImm();
    defineElements(B, MI, 0, [&](unsigned I) { return Elts[Start + I]; });
    break;
  }
  case TargetOpcode::G_INSERT_SUBVECTOR: {
    Elements Elts = getElements(B, MI.getOperand(1));
    copy(getElements(B, MI.getOperand(2)),
         Elts.begin() + MI.getOperand(3).getImm());
    defineElements(B, MI, 0, [&](unsigned I) { return Elts[I]; });
    break;
  }
  case TargetOpcode::G_STEP_VECTOR: {
    const APInt &Step = MI.getOperand(1).getCImm()->getValue();
    LLT EltTy = LLT::scalar(Step.getBitWidth());
    defineElements(B, MI, 0, [&](unsigned I) {
      return B.buildConstant(EltTy, Step * I).getReg(0);
    });
    break;
  }
  case TargetOpcode::G_VECTOR_COMPRESS: {
    Elements Elts = getElements(B, MI.getOperand(1));
    Elements Rest = getElements(B, MI.getOperand(3));
    Elements Places;
    auto Count = B.buildConstant(S32, 0);
    auto Nowhere = B.buildConstant(S32, -1);
    for (Register IsKept : getElements(B, MI.getOperand(2))) {
      Places.push_back(B.buildSelect(S32, IsKept, Count, Nowhere).getReg(0));
      Count = B.buildAdd(S32, Count, B.buildZExt(S32, IsKept));
    }
    defineElements(B, MI, 0, [&](unsigned I) {
      return pickCompressed(B, I, Elts, Places, Rest[I]);
    });
    break;
  }
  default:
    llvm_unreachable("not a vector operation");
  }
  MI.eraseFromParent();
}

bool AMDGPU::legalizeVectorIntrinsic(MachineInstr &MI, MachineIRBuilder &B) {
  const MachineRegisterInfo &MRI = *B.getMRI();
  unsigned NumDefs = MI.getNumExplicitDefs();
  if (NumDefs == 0)
    return false;
  Register Dst = MI.getOperand(0).getReg();
  LLT Ty = MRI.getType(Dst);
  LLT EltTy = Ty.getScalarType();
  auto Arg = [&](unsigned I) -> const MachineOperand & {
    return MI.getOperand(NumDefs + 1 + I);
  };

  switch (Intrinsic::ID ID = cast<GIntrinsic>(MI).getIntrinsicID()) {
  case Intrinsic::vector_reverse: {
    Elements Elts = getElements(B, Arg(0));
    defineElements(B, MI, 0, [&](unsigned I) { return Elts.rbegin()[I]; });
    break;
  }
  case Intrinsic::vector_splice_left:
  case Intrinsic::vector_splice_right: {
    Elements Elts = getElements(B, Arg(0));
    unsigned Start = Arg(2).getImm();
    if (ID == Intrinsic::vector_splice_right)
      Start = Elts.size() - Start;
    Elts.append(getElements(B, Arg(1)));
    defineElements(B, MI, 0, [&](unsigned I) { return Elts[Start + I]; });
    break;
  }
  case Intrinsic::vector_interleave3:
  case Intrinsic::vector_interleave4:
  case Intrinsic::vector_interleave5:
  case Intrinsic::vector_interleave6:
  case Intrinsic::vector_interleave7:
  case Intrinsic::vector_interleave8: {
    SmallVector<Elements> Vecs;
    for (const MachineOperand &Vec : drop_begin(MI.explicit_uses()))
      Vecs.push_back(getElements(B, Vec));
    defineElements(B, MI, 0, [&](unsigned I) {
      return Vecs[I % Vecs.size()][I / Vecs.size()];
    });
    break;
  }
  case Intrinsic::vector_deinterleave3:
  case Intrinsic::vector_deinterleave4:
  case Intrinsic::vector_deinterleave5:
  case Intrinsic::vector_deinterleave6:
  case Intrinsic::vector_deinterleave7:
  case Intrinsic::vector_deinterleave8: {
    Elements Elts = getElements(B, Arg(0));
    for (unsigned Def : seq(NumDefs))
      defineElements(B, MI, Def,
                     [&](unsigned I) { return Elts[I * NumDefs + Def]; });
    break;
  }
  case Intrinsic::vector_partial_reduce_add:
  case Intrinsic::vector_partial_reduce_fadd: {
    unsigned Opc = ID == Intrinsic::vector_partial_reduce_add
                       ? TargetOpcode::G_ADD
                       : TargetOpcode::G_FADD;
    Elements Sums = getElements(B, Arg(0));
    Elements Terms = getElements(B, Arg(1));
    for (auto [I, Term] : enumerate(Terms)) {
      Register &Sum = Sums[I % Sums.size()];
      Sum = B.buildInstr(Opc, {EltTy}, {Sum, Term}).getReg(0);
    }
    defineElements(B, MI, 0, [&](unsigned I) { return Sums[I]; });
    break;
  }
  case Intrinsic::get_active_lane_mask: {
    // Base + I may wrap, so compare I with the number of lanes that are left.
    LLT IntTy = MRI.getType(Arg(0).getReg());
    auto Left =
        B.buildInstr(TargetOpcode::G_USUBSAT, {IntTy}, {Arg(1), Arg(0)});
    LLT CmpTy = IntTy.getSizeInBits() < 32 ? S32 : IntTy;
    Left = B.buildZExtOrTrunc(CmpTy, Left);
    defineElements(B, MI, 0, [&](unsigned I) {
      return B.buildICmp(CmpInst::ICMP_UGT, S1, Left, B.buildConstant(CmpTy, I))
          .getReg(0);
    });
    break;
  }
  case Intrinsic::experimental_cttz_elts: {
    Elements Elts = getElements(B, Arg(0));
    auto Zero = B.buildConstant(MRI.getType(Elts[0]), 0);
    auto Count = B.buildConstant(S32, Elts.size());
    for (unsigned I : reverse(seq(Elts.size()))) {
      auto IsSet = B.buildICmp(CmpInst::ICMP_NE, S1, Elts[I], Zero);
      Count = B.buildSelect(S32, IsSet, B.buildConstant(S32, I), Count);
    }
    B.buildZExtOrTrunc(Dst, Count);
    break;
  }
  case Intrinsic::experimental_vector_extract_last_active: {
    Elements Elts = getElements(B, Arg(0));
    Elements Mask = getElements(B, Arg(1));
    Register Res = Arg(2).getReg();
    for (auto [Elt, IsActive] : zip_equal(Elts, Mask))
      Res = B.buildSelect(Ty, IsActive, Elt, Res).getReg(0);
    B.buildCopy(Dst, Res);
    break;
  }
  case Intrinsic::experimental_vector_match: {
    Elements Elts = getElements(B, Arg(0));
    Elements Needles = getElements(B, Arg(1));
    Elements Mask = getElements(B, Arg(2));
    defineElements(B, MI, 0, [&](unsigned I) {
      auto Found = B.buildConstant(S1, 0);
      for (Register Needle : Needles)
        Found = B.buildOr(S1, Found,
                          B.buildICmp(CmpInst::ICMP_EQ, S1, Elts[I], Needle));
      return B.buildAnd(S1, Found, Mask[I]).getReg(0);
    });
    break;
  }
  default:
    return false;
  }
  MI.eraseFromParent();
  return true;
}
