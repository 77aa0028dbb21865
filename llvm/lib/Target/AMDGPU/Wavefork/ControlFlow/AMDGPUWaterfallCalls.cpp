//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// An inreg argument is passed in SGPRs, which hold one value for the wave. If
/// the lanes disagree, the call is made once for each distinct value, by the
/// lanes that have it, as is done for a divergent callee.
///
//===----------------------------------------------------------------------===//

#include "AMDGPUWaterfallCalls.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/Analysis/CycleAnalysis.h"
#include "llvm/Analysis/TargetTransformInfo.h"
#include "llvm/Analysis/UniformityAnalysis.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"
#include "llvm/IR/PassInstrumentation.h"
#include "llvm/Target/TargetMachine.h"

using namespace llvm;

namespace {

/// Reads values from the first active lane, and tracks which lanes agree.
class FirstLaneReader {
  IRBuilderBase &B;
  ArrayRef<OperandBundleDef> Bundles;
  Value *Agrees = nullptr;

  Value *readDword(Value *V);

public:
  FirstLaneReader(IRBuilderBase &B, ArrayRef<OperandBundleDef> Bundles)
      : B(B), Bundles(Bundles) {}

  Value *read(Value *V);

  /// \returns whether all that was read is this lane's own value.
  Value *getAgrees() const { return Agrees ? Agrees : B.getTrue(); }
};

} // end anonymous namespace

Value *FirstLaneReader::readDword(Value *V) {
  Function *ReadFirstLane = Intrinsic::getOrInsertDeclaration(
      B.GetInsertBlock()->getModule(), Intrinsic::amdgcn_readfirstlane,
      V->getType());
  Value *First = B.CreateCall(ReadFirstLane, V, Bundles);
  Value *Same = B.CreateICmpEQ(First, V);
  Agrees = Agrees ? B.CreateAnd(Agrees, Same) : Same;
  return First;
}

Value *FirstLaneReader::read(Value *V) {
  Type *Ty = V->getType();
  const DataLayout &DL = B.GetInsertBlock()->getDataLayout();
  if (Ty->isAggregateType()) {
    unsigned Count = Ty->isArrayTy() ? Ty->getArrayNumElements()
                                     : Ty->getStructNumElements();
    Value *Result = PoisonValue::get(Ty);
    for (unsigned I : seq(Count))
      Result = B.CreateInsertValue(Result, read(B.CreateExtractValue(V, I)), I);
    return Result;
  }
  if (Ty->isPtrOrPtrVectorTy())
    return B.CreateIntToPtr(read(B.CreatePtrToInt(V, DL.getIntPtrType(Ty))),
                            Ty);

  // Bits are compared, so that a NaN equals itself.
  unsigned Bits = DL.getTypeSizeInBits(Ty);
  unsigned Dwords = divideCeil(Bits, 32);
  Type *IntTy = B.getIntNTy(Bits);
  Type *PaddedTy = B.getIntNTy(Dwords * 32);
  Value *Padded =
      Bits % 32 ? B.CreateZExt(B.CreateBitCast(V, IntTy), PaddedTy) : V;
  Value *Result;
  if (Dwords == 1) {
    Result = readDword(B.CreateBitCast(Padded, PaddedTy));
  } else {
    Value *Vector =
        B.CreateBitCast(Padded, FixedVectorType::get(B.getInt32Ty(), Dwords));
    Result = PoisonValue::get(Vector->getType());
    for (unsigned I : seq(Dwords))
      Result = B.CreateInsertElement(
          Result, readDword(B.CreateExtractElement(Vector, I)), I);
  }
  if (Bits % 32)
    Result = B.CreateTrunc(B.CreateBitCast(Result, PaddedTy), IntTy);
  return B.CreateBitCast(Result, Ty);
}

static void buildWaterfall(CallInst &Call, ArrayRef<Use *> Args) {
  // Every lane must come to equal itself, or the loop would not end.
  IRBuilder<> B(&Call);
  for (Use *Arg : Args)
    Arg->set(B.CreateFreeze(*Arg));

  // The call is inside the loop, not on its way out. There it would be made
  // once, for all lanes, after the last has left.
  BasicBlock *Header = Call.getParent()->splitBasicBlock(&Call, "waterfall");
  BasicBlock *Body = Header->splitBasicBlock(&Call, "waterfall.call");
  BasicBlock *Latch =
      Body->splitBasicBlock(Call.getNextNode(), "waterfall.next");
  BasicBlock *Exit = Latch->splitBasicBlock(Latch->begin(), "waterfall.end");
  Header->getTerminator()->eraseFromParent();
  Latch->getTerminator()->eraseFromParent();

  B.SetInsertPoint(Header);
  SmallVector<OperandBundleDef, 1> Bundles;
  if (auto Control = Call.getOperandBundle(LLVMContext::OB_convergencectrl)) {
    Value *Token = ConvergenceControlInst::CreateLoop(
        *Header, cast<ConvergenceControlInst>(Control->Inputs[0]));
    Call.setOperand(Control->Inputs[0].getOperandNo(), Token);
    Bundles.emplace_back("convergencectrl", Token);
  }
  FirstLaneReader Reader(B, Bundles);
  for (Use *Arg : Args)
    Arg->set(Reader.read(*Arg));
  B.CreateCondBr(Reader.getAgrees(), Body, Latch);

  B.SetInsertPoint(Latch);
  if (!Call.use_empty()) {
    PHINode *Result = B.CreatePHI(Call.getType(), 2);
    Call.replaceAllUsesWith(Result);
    Result->addIncoming(&Call, Body);
    Result->addIncoming(PoisonValue::get(Call.getType()), Header);
  }
  B.CreateCondBr(Reader.getAgrees(), Exit, Header);
  Call.setTailCall(false);
}

bool AMDGPU::waterfallCalls(Function &F, const TargetMachine &TM) {
  SmallVector<Use *> Candidates;
  for (Instruction &I : instructions(F)) {
    auto *Call = dyn_cast<CallInst>(&I);
    if (!Call || isa<IntrinsicInst>(Call) || Call->isInlineAsm() ||
        Call->isMustTailCall())
      continue;
    for (Use &Arg : Call->args())
      if (!isa<Constant>(Arg) &&
          Call->paramHasAttr(Arg.getOperandNo(), Attribute::InReg))
        Candidates.push_back(&Arg);
  }
  if (Candidates.empty())
    return false;

  // Few functions get here, so the pass does not require these analyses.
  FunctionAnalysisManager FAM;
  FAM.registerPass([] { return PassInstrumentationAnalysis(); });
  FAM.registerPass([] { return DominatorTreeAnalysis(); });
  FAM.registerPass([] { return CycleAnalysis(); });
  FAM.registerPass([&] { return TM.getTargetIRAnalysis(); });
  FAM.registerPass([] { return UniformityInfoAnalysis(); });
  const UniformityInfo &UI = FAM.getResult<UniformityInfoAnalysis>(F);

  MapVector<CallInst *, SmallVector<Use *>> Divergent;
  for (Use *Arg : Candidates)
    if (UI.isDivergentUse(*Arg))
      Divergent[cast<CallInst>(Arg->getUser())].push_back(Arg);
  for (auto &[Call, Args] : Divergent)
    buildWaterfall(*Call, Args);
  return !Divergent.empty();
}
