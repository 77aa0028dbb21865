//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Writes frame records in the prologue and epilogue, and walks them in IR.
///
//===----------------------------------------------------------------------===//

#include "AMDGPUFrameRecord.h"
#include "AMDGPUStackConversion.h"
#include "GCNSubtarget.h"
#include "SIMachineFunctionInfo.h"
#include "llvm/CodeGen/MachineFrameInfo.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/Passes/PassBuilder.h"
#include "llvm/Support/CommandLine.h"

using namespace llvm;
using namespace llvm::AMDGPU;

static cl::opt<bool> EnableFrameRecords(
    "amdgpu-frame-records",
    cl::desc("Keep a record of the caller and the return address in each "
             "frame, for backtraces"));

static bool wantsFrameRecords(const Function &F) {
  Attribute Attr = F.getFnAttribute("amdgpu-frame-records");
  return Attr.isValid() ? Attr.getValueAsString() != "false"
                        : EnableFrameRecords;
}

namespace {
struct RequestFrameRecordsPass : PassInfoMixin<RequestFrameRecordsPass> {
  PreservedAnalyses run(Module &M, ModuleAnalysisManager &) {
    for (Function &F : M)
      if (!F.isDeclaration() && wantsFrameRecords(F))
        F.addFnAttr("amdgpu-frame-records");
    return PreservedAnalyses::all();
  }
  static bool isRequired() { return true; }
};
} // namespace

void AMDGPU::registerFrameRecordCallbacks(PassBuilder &PB) {
  PB.registerOptimizerLastEPCallback(
      [](ModulePassManager &PM, OptimizationLevel, ThinOrFullLTOPhase) {
        if (EnableFrameRecords)
          PM.addPass(RequestFrameRecordsPass());
      });
}

bool AMDGPU::keepsFrameRecord(const Function &F) {
  // A whole-wave function has no VGPR that it may overwrite unsaved.
  CallingConv::ID CC = F.getCallingConv();
  return wantsFrameRecords(F) && !isEntryFunctionCC(CC) && !isChainCC(CC) &&
         CC != CallingConv::AMDGPU_Gfx_WholeWave;
}

bool AMDGPU::reservesFrameRecord(const MachineFunction &MF) {
  if (MF.getInfo<SIMachineFunctionInfo>()->isBottomOfStack())
    return MF.getFrameInfo().hasCalls() && wantsFrameRecords(MF.getFunction());
  return keepsFrameRecord(MF.getFunction());
}

unsigned AMDGPU::getFrameRecordGap(const MachineFunction &MF) {
  unsigned Bytes =
      MF.getInfo<SIMachineFunctionInfo>()->getBytesInStackArgArea();
  if (!Bytes || !keepsFrameRecord(MF.getFunction()))
    return 0;
  return alignTo(Bytes, FrameRecord::Size);
}

/// Store \p Value, shifted right by \p Shift, in a field of the record.
static void storeField(MachineBasicBlock &MBB, MachineBasicBlock::iterator I,
                       const DebugLoc &DL, MachineInstr::MIFlag Flag,
                       Register VGPR, unsigned Offset,
                       const MachineOperand &Value, unsigned Shift = 0) {
  MachineFunction &MF = *MBB.getParent();
  const GCNSubtarget &ST = MF.getSubtarget<GCNSubtarget>();
  const auto *Info = MF.getInfo<SIMachineFunctionInfo>();
  auto Build = [&](unsigned Opcode) {
    return BuildMI(MBB, I, DL, ST.getInstrInfo()->get(Opcode)).setMIFlag(Flag);
  };

  if (Shift)
    Build(V_LSHRREV_B32_e64).addDef(VGPR).addImm(Shift).add(Value);
  else
    Build(V_MOV_B32_e32).addDef(VGPR).add(Value);

  bool IsFlat = ST.enableFlatScratch();
  auto Store =
      Build(IsFlat ? SCRATCH_STORE_DWORD_SADDR : BUFFER_STORE_DWORD_OFFSET);
  Store.addReg(VGPR, RegState::Kill);
  if (!IsFlat)
    Store.addReg(Info->getScratchRSrcReg());
  Store.addReg(Info->getFrameOffsetReg()).addImm(Offset).addImm(/*cpol=*/0);
  if (!IsFlat)
    Store.addImm(/*swz=*/0);
  Store.addMemOperand(
      MF.getMachineMemOperand(MachinePointerInfo(AMDGPUAS::PRIVATE_ADDRESS),
                              MachineMemOperand::MOStore, 4, Align(4)));
}

void AMDGPU::emitFrameRecord(MachineBasicBlock &MBB,
                             MachineBasicBlock::iterator I, Register CallerFP,
                             Register VGPR) {
  const MachineFunction &MF = *MBB.getParent();
  const GCNSubtarget &ST = MF.getSubtarget<GCNSubtarget>();
  const SIRegisterInfo &TRI = *ST.getRegisterInfo();
  auto Store = [&](unsigned Offset, const MachineOperand &Value,
                   unsigned Shift = 0) {
    storeField(MBB, I, DebugLoc(), MachineInstr::FrameSetup, VGPR, Offset,
               Value, Shift);
  };

  Store(FrameRecord::CallerOffset, MachineOperand::CreateReg(CallerFP, false),
        getStackScaleLog2(ST));
  Store(FrameRecord::MarkerOffset,
        MachineOperand::CreateImm(FrameRecord::Marker));

  MCRegister ReturnAddress = TRI.getReturnAddressReg(MF);
  for (unsigned Half : {0, 1}) {
    MCRegister Reg =
        TRI.getSubReg(ReturnAddress, TRI.getSubRegFromChannel(Half));
    MBB.addLiveIn(Reg);
    Store(FrameRecord::ReturnAddressOffset + 4 * Half,
          MachineOperand::CreateReg(Reg, false));
  }
  MBB.sortUniqueLiveIns();
}

void AMDGPU::eraseFrameRecord(MachineBasicBlock &MBB,
                              MachineBasicBlock::iterator I, const DebugLoc &DL,
                              Register VGPR) {
  storeField(MBB, I, DL, MachineInstr::FrameDestroy, VGPR,
             FrameRecord::MarkerOffset, MachineOperand::CreateImm(0));
}

static Value *loadField(IRBuilder<> &B, Type *Ty, Value *Frame,
                        unsigned Offset) {
  return B.CreateAlignedLoad(Ty, B.CreatePtrAdd(Frame, B.getInt32(Offset)),
                             commonAlignment(Align(FrameRecord::Size), Offset));
}

bool AMDGPU::expandFrameWalk(IntrinsicInst &I) {
  auto *Depth = cast<ConstantInt>(I.getArgOperand(0));
  if (Depth->isZero() || !keepsFrameRecord(*I.getFunction()))
    return false;

  BasicBlock *Head = I.getParent();
  BasicBlock *Tail = Head->splitBasicBlock(&I, "frame.found");
  BasicBlock *Loop =
      BasicBlock::Create(I.getContext(), "frame.walk", Head->getParent(), Tail);
  Head->getTerminator()->setSuccessor(0, Loop);

  IRBuilder<> B(Head->getTerminator());
  B.SetCurrentDebugLocation(I.getDebugLoc());
  Type *PtrTy = B.getPtrTy(AMDGPUAS::PRIVATE_ADDRESS);
  Value *Own =
      B.CreateIntrinsic(Intrinsic::frameaddress, {PtrTy}, {B.getInt32(0)});

  B.SetInsertPoint(Loop);
  PHINode *Frame = B.CreatePHI(PtrTy, 2, "frame");
  PHINode *Steps = B.CreatePHI(B.getInt32Ty(), 2, "steps");
  Value *Link = loadField(B, PtrTy, Frame, FrameRecord::CallerOffset);
  Value *LowBits = B.CreateAnd(B.CreatePtrToInt(Link, B.getInt32Ty()),
                               FrameRecord::Size - 1);
  Value *InStack =
      B.CreateAnd(B.CreateICmpULT(Link, Frame), B.CreateIsNull(LowBits));
  // Never load through a link that leaves the stack.
  Value *Caller = B.CreateSelect(InStack, Link, Frame, "caller");
  Value *Marker =
      loadField(B, B.getInt32Ty(), Caller, FrameRecord::MarkerOffset);
  Value *Found = B.CreateAnd(
      InStack, B.CreateICmpEQ(Marker, B.getInt32(FrameRecord::Marker)),
      "found");
  Value *StepsLeft = B.CreateSub(Steps, B.getInt32(1));
  B.CreateCondBr(B.CreateAnd(Found, B.CreateIsNotNull(StepsLeft)), Loop, Tail);
  Frame->addIncoming(Own, Head);
  Frame->addIncoming(Caller, Loop);
  Steps->addIncoming(Depth, Head);
  Steps->addIncoming(StepsLeft, Loop);

  B.SetInsertPoint(&I);
  Value *Result =
      I.getIntrinsicID() == Intrinsic::frameaddress
          ? B.CreateAddrSpaceCast(Caller, I.getType())
          : loadField(B, I.getType(), Caller, FrameRecord::ReturnAddressOffset);
  I.replaceAllUsesWith(
      B.CreateSelect(Found, Result, Constant::getNullValue(I.getType())));
  I.eraseFromParent();
  return true;
}
