//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The last check of an instruction before it is emitted.
///
/// The assembler knows best what a subtarget has, but is too slow to see every
/// instruction. It judges only those that are in doubt: TableGen's predicates
/// for the opcode do not hold, or an immediate that came from an intrinsic has
/// a meaning on some subtargets only. Its verdicts are cached.
///
//===----------------------------------------------------------------------===//

#include "AMDGPUCheckEncodings.h"
#include "AMDGPUUnsupported.h"
#include "GCNSubtarget.h"
#include "MCTargetDesc/AMDGPUInstPrinter.h"
#include "MCTargetDesc/AMDGPUMCTargetDesc.h"
#include "Wavefork/Machine/SIMissingRegisters.h"
#include "llvm/MC/MCContext.h"
#include "llvm/MC/MCInst.h"
#include "llvm/MC/MCObjectFileInfo.h"
#include "llvm/MC/MCParser/MCAsmParser.h"
#include "llvm/MC/MCParser/MCTargetAsmParser.h"
#include "llvm/MC/MCStreamer.h"
#include "llvm/MC/TargetRegistry.h"
#include "llvm/Support/SourceMgr.h"
#include "llvm/Target/TargetMachine.h"
#include "llvm/TargetParser/TargetParser.h"
#include <map>

#define GET_COMPUTE_FEATURES
#include "AMDGPUGenInstrInfo.inc"

using namespace llvm;

static std::string print(const MCInst &Inst, const TargetMachine &TM,
                         const GCNSubtarget &ST) {
  std::string Text;
  raw_string_ostream OS(Text);
  AMDGPUInstPrinter(*TM.getMCAsmInfo(), *TM.getMCInstrInfo(),
                    *TM.getMCRegisterInfo())
      .printInst(&Inst, 0, "", ST, OS);
  return StringRef(Text).trim().str();
}

/// \returns the assembler's error for \p Text. It is empty if there is none, or
/// if the program has not linked the assembler.
static std::string assemble(StringRef Text, const TargetMachine &TM,
                            const GCNSubtarget &ST) {
  const Target &T = TM.getTarget();
  std::string Error;
  if (!T.hasMCAsmParser())
    return Error;

  SourceMgr Sources;
  Sources.AddNewSourceBuffer(MemoryBuffer::getMemBufferCopy(Text), SMLoc());
  Sources.setDiagHandler(
      [](const SMDiagnostic &Diag, void *Context) {
        auto &First = *static_cast<std::string *>(Context);
        if (First.empty() && Diag.getKind() == SourceMgr::DK_Error)
          First = Diag.getMessage();
      },
      &Error);
  MCContext Ctx(TM.getTargetTriple(), TM.getMCAsmInfo(), TM.getMCRegisterInfo(),
                &ST, &Sources);
  std::unique_ptr<MCObjectFileInfo> ObjectInfo(
      T.createMCObjectFileInfo(Ctx, /*PIC=*/true));
  Ctx.setObjectFileInfo(ObjectInfo.get());
  std::unique_ptr<MCStreamer> Streamer(T.createNullStreamer(Ctx));
  std::unique_ptr<MCAsmParser> Parser(
      createMCAsmParser(Sources, Ctx, *Streamer, *TM.getMCAsmInfo()));
  std::unique_ptr<MCTargetAsmParser> TargetParser(T.createMCAsmParser(
      ST, *Parser, *TM.getMCInstrInfo(), TM.Options.MCOptions));
  Parser->setTargetParser(*TargetParser);
  Parser->Run(/*NoInitialTextSection=*/false, /*NoFinalize=*/true);
  return Error;
}

/// The operands whose values mean something on some subtargets only.
static constexpr AMDGPU::OpName ControlOperands[] = {
    AMDGPU::OpName::tgt,   AMDGPU::OpName::dpp_ctrl, AMDGPU::OpName::cpol,
    AMDGPU::OpName::dmask, AMDGPU::OpName::d16,      AMDGPU::OpName::tfe,
    AMDGPU::OpName::lwe,   AMDGPU::OpName::gds,      AMDGPU::OpName::blgp,
    AMDGPU::OpName::format};

/// The number of an image access's data registers is not encoded, so it cannot
/// make the object code wrong.
static bool isOnlyAboutText(StringRef Error) {
  return Error.starts_with("image data size does not match");
}

/// \returns true if the function has turned on, beyond its GPU's features, one
/// of those that are \p Required. Libraries hold such code for other GPUs.
static bool isForced(const FeatureBitset &Required,
                     const FeatureBitset &Available, const TargetMachine &TM,
                     const GCNSubtarget &ST) {
  std::unique_ptr<MCSubtargetInfo> Plain(TM.getTarget().createMCSubtargetInfo(
      TM.getTargetTriple(), ST.getCPU(),
      ST.isWave32() ? "+wavefrontsize32" : "+wavefrontsize64"));
  return (Required & Available &
          ~AMDGPU_MC::computeAvailableFeatures(Plain->getFeatureBits()))
      .any();
}

class AMDGPUEmissionChecker::Impl {
  const GCNSubtarget &ST;
  FeatureBitset Available;
  BitVector MissingRegisters;
  bool HasGeneration;
  /// The assembler's errors, by opcode and control operands.
  std::map<SmallVector<int64_t, 4>, std::string> Verdicts;

public:
  explicit Impl(const GCNSubtarget &ST)
      : ST(ST),
        Available(AMDGPU_MC::computeAvailableFeatures(ST.getFeatureBits())),
        MissingRegisters(AMDGPU::getMissingRegisters(ST)),
        HasGeneration(AMDGPU::parseArchAMDGCN(ST.getCPU()) != AMDGPU::GK_NONE) {
  }

  bool isFor(const GCNSubtarget &Other) const { return &ST == &Other; }

  /// \returns why the subtarget lacks \p Inst, or nothing if it has it.
  std::string findFault(const MCInst &Inst, const TargetMachine &TM) {
    for (const MCOperand &Op : Inst)
      if (Op.isReg() &&
          MissingRegisters.test(AMDGPU::mc2PseudoReg(Op.getReg()).id()))
        return std::string("invalid register \"") +
               AMDGPUInstPrinter::getRegisterName(Op.getReg()) +
               "\" for subtarget";

    // The assembler knows no instructions of the default GPU, which has the
    // features of no generation.
    if (!HasGeneration)
      return "";

    SmallVector<int64_t, 4> Key = {Inst.getOpcode()};
    FeatureBitset Required = AMDGPU_MC::computeRequiredFeatures(Key[0]);
    bool InDoubt = (Available & Required) != Required;
    for (AMDGPU::OpName Name : ControlOperands) {
      int Index = AMDGPU::getNamedOperandIdx(Inst.getOpcode(), Name);
      if (Index < 0 || !Inst.getOperand(Index).isImm())
        continue;
      Key.push_back(Inst.getOperand(Index).getImm());
      InDoubt |= Key.back() != 0 || Name == AMDGPU::OpName::dmask;
    }
    if (!InDoubt)
      return "";

    auto [Verdict, IsNew] = Verdicts.try_emplace(Key);
    if (IsNew && !isForced(Required, Available, TM, ST))
      if (std::string Error = assemble(print(Inst, TM, ST), TM, ST);
          !isOnlyAboutText(Error))
        Verdict->second = std::move(Error);
    return Verdict->second;
  }
};

AMDGPUEmissionChecker::AMDGPUEmissionChecker() = default;
AMDGPUEmissionChecker::~AMDGPUEmissionChecker() = default;

bool AMDGPUEmissionChecker::check(const MachineInstr &MI, const MCInst &Inst,
                                  const MCStreamer &Out) {
  // AMDGPUMCInstLower has reported a pseudo without an encoding.
  if (static_cast<int>(Inst.getOpcode()) == -1)
    return false;

  const MachineFunction &MF = *MI.getMF();
  const GCNSubtarget &ST = MF.getSubtarget<GCNSubtarget>();
  if (!State || !State->isFor(ST))
    State = std::make_unique<Impl>(ST);
  std::string Fault = State->findFault(Inst, MF.getTarget());
  if (Fault.empty())
    return true;
  AMDGPU::reportUnsupported(
      MF.getFunction(), ST, MI.getDebugLoc(),
      "instruction '" + print(Inst, MF.getTarget(), ST) + "'", Fault);
  return Out.hasRawTextSupport();
}
