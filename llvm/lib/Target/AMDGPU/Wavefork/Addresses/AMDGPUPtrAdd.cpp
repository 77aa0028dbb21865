//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Where SelectionDAG keeps pointer arithmetic as ISD::PTRADD.
///
//===----------------------------------------------------------------------===//

#include "AMDGPUPtrAdd.h"
#include "AMDGPUSelectionDAGInfo.h"
#include "Wavefork/Tuning/AMDGPUTuning.h"
#include "llvm/CodeGen/SelectionDAG.h"
#include "llvm/Support/CommandLine.h"

using namespace llvm;

static cl::opt<cl::boolOrDefault> UseSelectionDAGPtrAdd(
    "amdgpu-use-sdag-ptradd", cl::Hidden,
    cl::desc("Keep pointer arithmetic as ISD::PTRADD in all address spaces, or "
             "in none (default: all, or without tuning those of 64 bits)"));

bool AMDGPU::usePtrAdd(EVT PtrVT) {
  if (UseSelectionDAGPtrAdd == cl::BOU_FALSE)
    return false;
  return PtrVT == MVT::i64 ||
         (PtrVT == MVT::i32 &&
          (UseSelectionDAGPtrAdd == cl::BOU_TRUE || isTuningEnabled()));
}

/// \returns true if an ADD of \p V can be combined with it.
static bool combinesWithAdd(SDValue V) {
  switch (V.getOpcode()) {
  case ISD::ADD:
  case ISD::SUB:
  case ISD::MUL:
  case ISD::OR:
  case ISD::XOR:
  case ISD::CTPOP:
  case ISD::SELECT:
  case ISD::UADDO_CARRY:
  case AMDGPUISD::MUL_I24:
  case AMDGPUISD::MUL_U24:
    return true;
  case ISD::ANY_EXTEND:
  case ISD::SIGN_EXTEND:
  case ISD::ZERO_EXTEND:
    return V.getOperand(0).getValueType() == MVT::i1;
  default:
    return false;
  }
}

/// \returns true if \p User, which takes a pointer as an integer, can be
/// combined with an ADD that yields it.
static bool looksThroughAdd(const SDNode *User) {
  return is_contained({ISD::ADD, ISD::SUB, ISD::MUL, ISD::AND, ISD::OR,
                       ISD::SHL, ISD::SRL, ISD::SETCC, ISD::TRUNCATE,
                       ISD::ZERO_EXTEND},
                      User->getOpcode());
}

/// \returns true for (ptradd (ptradd x, y), z) with two uniform terms that are
/// not added to each other. Reassociation can move their sum to the SALU.
static bool hasScatteredUniformTerms(SDValue Base, SDValue Offset) {
  return Base.getOpcode() == ISD::PTRADD && Base.hasOneUse() &&
         !Offset->isDivergent() && !isa<ConstantSDNode>(Offset) &&
         Base.getOperand(0)->isDivergent() != Base.getOperand(1)->isDivergent();
}

SDValue AMDGPU::foldPtrAddIntoIntegerArithmetic(SDNode *N, SelectionDAG &DAG) {
  if (N->getValueType(0) != MVT::i32)
    return SDValue();

  // A constant base, such as the address of an LDS variable, has to change
  // places with the offset to become an instruction's immediate.
  SDValue Base = N->getOperand(0);
  SDValue Offset = N->getOperand(1);
  if (!isa<ConstantSDNode>(Base) && !combinesWithAdd(Base) &&
      !combinesWithAdd(Offset) && !hasScatteredUniformTerms(Base, Offset) &&
      none_of(N->users(), looksThroughAdd))
    return SDValue();

  SDNodeFlags Flags = N->getFlags();
  Flags.setInBounds(false);
  return DAG.getNode(ISD::ADD, SDLoc(N), MVT::i32, Base, Offset, Flags);
}
