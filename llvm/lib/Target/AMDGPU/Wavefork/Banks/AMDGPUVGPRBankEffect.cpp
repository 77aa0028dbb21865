//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
/// \file
/// Works out the VGPR banks that an instruction needs: from its operands, from
/// the calling convention, or from the text of inline assembly.
//
//===----------------------------------------------------------------------===//

#include "AMDGPUVGPRBankEffect.h"
#include "GCNSubtarget.h"
#include "MCTargetDesc/AMDGPUMCTargetDesc.h"
#include "SIInstrInfo.h"
#include "Utils/AMDGPUAsmUtils.h"
#include "Utils/AMDGPUSetreg.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/MC/MCParser/AsmLexer.h"
#include "llvm/Target/TargetMachine.h"

using namespace llvm;
using namespace llvm::AMDGPU;

static std::optional<unsigned> getBank(const MachineOperand &MO,
                                       const SIRegisterInfo &TRI) {
  if (!MO.isReg() || !MO.getReg().isPhysical())
    return std::nullopt;
  const TargetRegisterClass *RC = TRI.getPhysRegBaseClass(MO.getReg());
  if (!RC || !SIRegisterInfo::isVGPRClass(RC))
    return std::nullopt;
  return getVGPREncodingMSBs(MO.getReg(), TRI);
}

/// The accumulator of a VOP2, or of its VOP3 form, is addressed through dst.
/// Other tied sources are encoded, and have a slot of their own.
static bool isImpliedAccumulator(const MachineOperand &MO, OpName Name,
                                 const SIInstrInfo &TII) {
  const MachineInstr &MI = *MO.getParent();
  if (Name != OpName::src2 || !MO.isTied())
    return false;
  return SIInstrInfo::isVOP2(MI) ||
         (SIInstrInfo::isVOP3(MI) && TII.hasVALU32BitEncoding(MI.getOpcode()));
}

static VGPRBankDemand getOperandDemand(const MachineInstr &MI,
                                       const SIInstrInfo &TII) {
  constexpr unsigned NumSlots = 4;
  VGPRBankDemand Demand;
  auto [NamesX, NamesY] = getVGPRLoweringOperandTables(MI.getDesc());
  for (const OpName *Names : {NamesX, NamesY}) {
    for (unsigned Slot = 0; Names && Slot != NumSlots; ++Slot) {
      const MachineOperand *MO = TII.getNamedOperand(MI, Names[Slot]);
      std::optional<unsigned> Bank =
          MO ? getBank(*MO, TII.getRegisterInfo()) : std::nullopt;
      if (!Bank || isImpliedAccumulator(*MO, Names[Slot], TII))
        continue;
      uint8_t Banks = *Bank << 2 * Slot;
      uint8_t Mask = 3 << 2 * Slot;
      assert(!(Demand.unmetBy(Banks) & Mask) &&
             "the halves of a VOPD need different banks in one slot");
      Demand.Banks |= Banks;
      Demand.Slots |= Mask;
    }
  }
  return Demand;
}

/// Reads the hwreg operand at the start of \p Toks. What is not spelt out in
/// literals is taken to be all of MODE.
static HwregField parseHwreg(ArrayRef<AsmToken> Toks, const GCNSubtarget &ST) {
  auto Is = [&](size_t I, AsmToken::TokenKind Kind) {
    return I < Toks.size() && Toks[I].is(Kind);
  };
  auto EndsOperand = [&](size_t I) {
    return I == Toks.size() || Is(I, AsmToken::Comma) ||
           Is(I, AsmToken::RParen);
  };
  auto IsLiteral = [&](size_t I) {
    return Is(I, AsmToken::Integer) && EndsOperand(I + 1);
  };

  if (IsLiteral(0))
    return HwregField(Toks[0].getIntVal());

  int64_t Id = Hwreg::ID_MODE;
  int64_t Offset = Hwreg::HwregOffset::Default;
  int64_t Size = Hwreg::HwregSize::Default;
  if (Is(1, AsmToken::LParen) && Toks[0].getString() == "hwreg") {
    if (IsLiteral(2))
      Id = Toks[2].getIntVal();
    else if (Is(2, AsmToken::Identifier) && EndsOperand(3))
      Id = Hwreg::getHwregId(Toks[2].getString(), ST);
    if (Id < 0) {
      Id = Hwreg::ID_MODE;
    } else if (Is(3, AsmToken::Comma) && IsLiteral(4) && IsLiteral(6)) {
      Offset = Toks[4].getIntVal();
      Size = Toks[6].getIntVal();
    }
  }
  return HwregField(Hwreg::HwregEncoding::encode(Id, Offset, Size));
}

/// \returns true for v7, v7.l, v$0 and the v of v[6:7].
static bool isVGPRName(StringRef Word) {
  Word = Word.substr(0, Word.find_first_of(".$"));
  return Word.consume_front("v") && all_of(Word, isDigit);
}

static bool isMnemonic(StringRef Word) {
  auto [Family, Rest] = Word.split('_');
  return !Rest.empty() &&
         is_contained({"s", "v", "ds", "flat", "global", "scratch", "buffer",
                       "tbuffer", "image", "tensor", "cluster"},
                      Family.lower());
}

static bool isCallOrReturn(StringRef Word) {
  return any_of(
      std::array{"s_call", "s_swappc", "s_swap_pc", "s_setpc", "s_set_pc"},
      [&](StringRef Prefix) { return Word.starts_with(Prefix); });
}

/// Adds the instructions that \p Toks name to \p Effect.
static void scanAsmStatement(ArrayRef<AsmToken> Toks, const GCNSubtarget &ST,
                             VGPRBankEffect &Effect) {
  for (auto [I, Tok] : enumerate(Toks)) {
    if (Tok.isNot(AsmToken::Identifier))
      continue;
    std::string Lower = Tok.getString().lower();
    StringRef Word = Lower;
    ArrayRef<AsmToken> Operands = Toks.drop_front(I + 1);

    bool NeedsZero = isVGPRName(Word) || isCallOrReturn(Word);
    if (Word == "s_set_vgpr_msb") {
      // Its author could only name 0 as the previous mode.
      NeedsZero = true;
      Effect.Clobbers = true;
      Effect.BeginsWithSwitch |= !Effect.EmitsCode;
    } else if (Word.starts_with("s_setreg_")) {
      HwregField Field = parseHwreg(Operands, ST);
      bool HasErratum = Field.isMode() && ST.hasSetregVGPRMSBFixup();
      Effect.Clobbers |= HasErratum || Field.overlapsBanks();
      Effect.DropsNextSwitch |= HasErratum;
    } else if (Word == "s_getreg_b32") {
      Operands = Operands.drop_until(
          [](const AsmToken &T) { return T.is(AsmToken::Comma); });
      NeedsZero = !Operands.empty() &&
                  parseHwreg(Operands.drop_front(), ST).overlapsBanks();
    }
    if (NeedsZero)
      Effect.Needs = VGPRBankDemand::allZero();
  }
}

static VGPRBankEffect getInlineAsmEffect(const MachineInstr &MI,
                                         const GCNSubtarget &ST) {
  VGPRBankEffect Effect;
  Effect.EmitsCode = false;

  // Fixed outputs and clobbers are implicit operands.
  if (MI.getOpcode() == TargetOpcode::INLINEASM_BR ||
      any_of(MI.operands(), [&](const MachineOperand &MO) {
        return getBank(MO, *ST.getRegisterInfo()).has_value();
      }))
    Effect.Needs = VGPRBankDemand::allZero();

  AsmLexer Lexer(*MI.getMF()->getTarget().getMCAsmInfo());
  Lexer.setBuffer(MI.getOperand(InlineAsm::MIOp_AsmString).getSymbolName());
  SmallVector<AsmToken, 16> Toks;
  while (Lexer.Lex().isNot(AsmToken::Eof)) {
    if (Lexer.is(AsmToken::Colon) && Toks.size() == 1) {
      Toks.clear(); // A label.
    } else if (Lexer.isNot(AsmToken::EndOfStatement)) {
      if (Lexer.isNot(AsmToken::Comment))
        Toks.push_back(Lexer.getTok());
    } else if (!Toks.empty()) {
      scanAsmStatement(Toks, ST, Effect);
      if (isMnemonic(Toks.front().getString())) {
        Effect.EmitsCode = true;
      } else {
        // A directive or a macro could stand for anything. Give it the banks
        // that code with only 256 VGPRs would run in.
        Effect.Needs = VGPRBankDemand::allZero();
        Effect.DropsNextSwitch |= ST.hasSetregVGPRMSBFixup();
      }
      Toks.clear();
    }
  }
  return Effect;
}

VGPRBankEffect AMDGPU::getVGPRBankEffect(const MachineInstr &MI,
                                         const GCNSubtarget &ST) {
  if (MI.isInlineAsm())
    return getInlineAsmEffect(MI, ST);

  const SIInstrInfo &TII = *ST.getInstrInfo();
  auto Field = [&] {
    return HwregField(TII.getNamedImmOperand(MI, OpName::simm16));
  };

  VGPRBankEffect Effect;
  switch (MI.getOpcode()) {
  case S_ENDPGM:
  case S_ENDPGM_SAVED:
    return Effect;
  case S_SET_VGPR_MSB:
    Effect.BeginsWithSwitch = true;
    return Effect;
  case S_GETREG_B32:
    // Keep register allocation out of the value that the program reads.
    if (Field().overlapsBanks())
      Effect.Needs = VGPRBankDemand::allZero();
    return Effect;
  case BUNDLE:
  case SI_ILLEGAL_COPY:
  case SI_RETURN_TO_EPILOG:
    Effect.EmitsCode = false;
    break;
  default:
    Effect.EmitsCode = !MI.isMetaInstruction();
    break;
  }

  if (isSSetReg(MI.getOpcode()))
    Effect.DropsNextSwitch = Field().isMode() && ST.hasSetregVGPRMSBFixup();
  else if (MI.getDesc().isTerminator() || MI.getDesc().isCall())
    Effect.Needs = VGPRBankDemand::allZero();
  else if (Effect.EmitsCode)
    Effect.Needs = getOperandDemand(MI, TII);
  return Effect;
}
