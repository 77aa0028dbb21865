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
/// TableGen's predicates say whether the subtarget has the opcode. An immediate
/// that came from an intrinsic may have a meaning on other subtargets only.
/// SIInstrInfo::verifyInstruction runs first, and judges GDS and DPP controls.
///
//===----------------------------------------------------------------------===//

#include "AMDGPUCheckEncodings.h"
#include "AMDGPUUnsupported.h"
#include "GCNSubtarget.h"
#include "MCTargetDesc/AMDGPUInstPrinter.h"
#include "MCTargetDesc/AMDGPUMCTargetDesc.h"
#include "Wavefork/Machine/SIMissingRegisters.h"
#include "llvm/MC/MCInst.h"
#include "llvm/MC/MCStreamer.h"
#include "llvm/MC/TargetRegistry.h"
#include "llvm/Target/TargetMachine.h"
#include "llvm/TargetParser/TargetParser.h"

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

static bool hasCachePolicy(const GCNSubtarget &ST, const MCInstrDesc &Desc,
                           unsigned Policy) {
  using namespace AMDGPU::CPol;
  bool IsScalar = Desc.TSFlags & SIInstrFlags::SMRD;
  if (AMDGPU::isGFX12Plus(ST)) {
    unsigned Hint = Policy & TH, Type = AMDGPU::getTemporalHintType(Desc);
    if (Type == TH_TYPE_ATOMIC)
      return !(Hint & TH_ATOMIC_CASCADE) || (Policy & SCOPE) >= SCOPE_DEV;
    return Type == TH_TYPE_STORE || Hint < (IsScalar ? TH_NT_RT : TH_RESERVED);
  }
  if (!IsScalar)
    return true;
  if (ST.getGeneration() < AMDGPUSubtarget::VOLCANIC_ISLANDS)
    return !(Policy & (GLC | SLC));
  return !(Policy & SLC) && !(ST.hasGFX90AInsts() && (Policy & SCC));
}

/// \returns what is wrong with an immediate of \p Inst, or nothing.
static StringRef findBadImmediate(const MCInst &Inst, const GCNSubtarget &ST) {
  using AMDGPU::OpName;
  auto Get = [&](OpName Name) -> std::optional<unsigned> {
    int Index = AMDGPU::getNamedOperandIdx(Inst.getOpcode(), Name);
    if (Index < 0 || !Inst.getOperand(Index).isImm())
      return std::nullopt;
    return Inst.getOperand(Index).getImm();
  };
  const MCInstrDesc &Desc = ST.getInstrInfo()->get(Inst.getOpcode());

  if (auto Target = Get(OpName::tgt)) {
    StringRef Name;
    int Index;
    if (!AMDGPU::Exp::getTgtName(*Target, Name, Index) ||
        !AMDGPU::Exp::isSupportedTgtId(*Target, ST))
      return "invalid exp target";
  }
  if (!hasCachePolicy(ST, Desc, Get(OpName::cpol).value_or(0)))
    return "invalid cache policy";

  std::optional<unsigned> Channels = Get(OpName::dmask);
  if (!Channels)
    return "";
  if (Get(OpName::d16).value_or(0) && !ST.hasD16Images())
    return "it has no 16-bit image data";
  if ((Desc.TSFlags & SIInstrFlags::Gather4) && popcount(*Channels & 15) != 1)
    return "a gather takes one channel";
  if (Desc.mayLoad() && Desc.mayStore() &&
      !is_contained({1U, 3U, 15U}, *Channels & 15))
    return "an atomic takes the first one, two or four channels";
  return "";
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

    // The default GPU has the features of no generation.
    if (!HasGeneration)
      return "";

    // These choose only how an instruction's registers are spelt.
    static constexpr FeatureBitset Spelling = {
        AMDGPU_MC::Feature_UseRealTrue16InstsBit,
        AMDGPU_MC::Feature_UseFakeTrue16InstsBit,
        AMDGPU_MC::Feature_isWave32Bit, AMDGPU_MC::Feature_isWave64Bit};
    FeatureBitset Required =
        AMDGPU_MC::computeRequiredFeatures(Inst.getOpcode());
    StringRef Fault = (Required & ~Available & ~Spelling).any()
                          ? "instruction not supported on this GPU"
                          : findBadImmediate(Inst, ST);
    return Fault.empty() || isForced(Required, Available, TM, ST) ? ""
                                                                  : Fault.str();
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
