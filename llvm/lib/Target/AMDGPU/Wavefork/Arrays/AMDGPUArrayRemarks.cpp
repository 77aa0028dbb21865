//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
/// \file
/// Reports, at the source line to blame, why an alloca stays in scratch memory.
//
//===----------------------------------------------------------------------===//

#include "AMDGPUArrayRemarks.h"
#include "AMDGPUArrayGroup.h"
#include "AMDGPUPromoteArrays.h"
#include "llvm/Analysis/OptimizationRemarkEmitter.h"
#include "llvm/Demangle/Demangle.h"
#include "llvm/IR/DebugInfo.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Instructions.h"

#define DEBUG_TYPE "amdgpu-promote-alloca"

using namespace llvm;
using namespace llvm::AMDGPU;

/// The source variable that \p Array holds, if there is debug information.
static const DbgVariableRecord *findVariable(AllocaInst &Array) {
  if (auto Declares = findDVRDeclares(&Array); !Declares.empty())
    return Declares.front();
  auto Assigns = at::getDVRAssignmentMarkers(&Array);
  return Assigns.empty() ? nullptr : Assigns.front();
}

/// The source line that best stands for \p Array, which seldom has one itself:
/// that of its declaration, or else of its first use.
static DebugLoc findLocation(AllocaInst &Array) {
  if (const DbgVariableRecord *Variable = findVariable(Array))
    return Variable->getDebugLoc();
  for (Instruction &I : instructions(Array.getFunction()))
    if ((&I == &Array || is_contained(I.operand_values(), &Array)) &&
        I.getDebugLoc() && I.getDebugLoc().getLine())
      return I.getDebugLoc();
  return {};
}

static OptimizationRemarkMissed makeRemark(AllocaInst &Array,
                                           const ArrayObstacle &Obstacle) {
  DebugLoc Loc = Obstacle.At ? Obstacle.At->getDebugLoc() : DebugLoc();
  if (!Loc || !Loc.getLine())
    Loc = findLocation(Array);
  OptimizationRemarkMissed Remark(DEBUG_TYPE, Obstacle.Name, Loc,
                                  Array.getParent());

  const DbgVariableRecord *Variable = findVariable(Array);
  StringRef Name =
      Variable ? Variable->getVariable()->getName() : Array.getName();
  Remark << (Array.getAllocatedType()->isArrayTy() ? "array" : "variable");
  if (!Name.empty())
    Remark << " '" << ore::NV("Variable", Name) << "'";
  if (auto Size = Array.getAllocationSize(Array.getDataLayout()))
    Remark << " of " << ore::NV("Bytes", Size->getKnownMinValue()) << " bytes";
  // One line of source can end up in many functions.
  Remark << " in '"
         << ore::NV("Function", demangle(Array.getFunction()->getName()))
         << "' stays in scratch memory: " << ore::NV("Reason", Obstacle.Reason);
  return Remark;
}

void AMDGPU::remarkOnScratchArrays(Function &F, const LoopInfo &LI,
                                   const ArrayLimits &Limits) {
  if (!OptimizationRemarkEmitter::allowExtraAnalysis(F, DEBUG_TYPE))
    return;

  OptimizationRemarkEmitter ORE(&F);
  for (Instruction &I : instructions(F)) {
    auto *Array = dyn_cast<AllocaInst>(&I);
    if (!Array || Array->use_empty())
      continue;
    if (std::optional<ArrayObstacle> Obstacle =
            findObstacle(ArrayGroup(*Array), LI, Limits))
      ORE.emit([&] { return makeRemark(*Array, *Obstacle); });
  }
}
