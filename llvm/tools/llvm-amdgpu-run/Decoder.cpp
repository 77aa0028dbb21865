//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Sets up the disassembler and identifies the GPU.
///
//===----------------------------------------------------------------------===//

#include "Decoder.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/MC/MCAsmInfo.h"
#include "llvm/MC/MCContext.h"
#include "llvm/MC/MCDisassembler/MCDisassembler.h"
#include "llvm/MC/MCInst.h"
#include "llvm/MC/MCInstPrinter.h"
#include "llvm/MC/MCInstrInfo.h"
#include "llvm/MC/MCRegisterInfo.h"
#include "llvm/MC/MCSubtargetInfo.h"
#include "llvm/MC/MCTargetOptions.h"
#include "llvm/MC/TargetRegistry.h"
#include "llvm/Support/Endian.h"
#include "llvm/TargetParser/TargetParser.h"

using namespace llvm;
using namespace llvm::amdgpu_run;

Decoder::Decoder(const CodeObject &Object)
    : Object(Object), Cache(Object.Code.size() / 4) {}

Decoder::~Decoder() = default;

static Expected<GPU> identify(const CodeObject &Object, const Kernel &K) {
  AMDGPU::IsaVersion Version = AMDGPU::getIsaVersion(Object.Processor);
  if (Version.Major < 9 || Version.Major > 12)
    return createStringError("unsupported GPU " + Object.Processor +
                             "; only gfx9 to gfx12 are supported");
  GPU Target;
  Target.Name = Object.Processor;
  Target.Generation = Version.Major;
  Target.IsGFX125 = Version.Major == 12 && Version.Minor == 5;
  Target.HasSetregErrata = Target.Name == "gfx1250";
  Target.HasSRAMECC = Object.HasSRAMECC;
  if (Target.IsGFX125 ||
      (Version.Major >= 10 &&
       K.Descriptor.kernel_code_properties &
           amdhsa::KERNEL_CODE_PROPERTY_ENABLE_WAVEFRONT_SIZE32))
    Target.WaveSize = 32;
  return Target;
}

Expected<std::unique_ptr<Decoder>> Decoder::create(const CodeObject &Object,
                                                   const Kernel &K) {
  std::unique_ptr<Decoder> D(new Decoder(Object));
  GPU &Target = D->Target;
  if (Error E = identify(Object, K).moveInto(Target))
    return E;

  Triple TT("amdgcn-amd-amdhsa");
  std::string Problem;
  const llvm::Target *T = TargetRegistry::lookupTarget(TT, Problem);
  if (!T)
    return createStringError(Problem);
  std::string Features = "+wavefrontsize" + utostr(Target.WaveSize);
  // Without this, the upper half of v0 would be printed as v128.
  if (Target.Generation >= 11)
    Features += ",+real-true16";
  D->Registers.reset(T->createMCRegInfo(TT));
  D->AsmInfo.reset(T->createMCAsmInfo(*D->Registers, TT, MCTargetOptions()));
  D->Instructions.reset(T->createMCInstrInfo());
  D->Subtarget.reset(T->createMCSubtargetInfo(TT, Target.Name, Features));
  D->Context = std::make_unique<MCContext>(
      TT, D->AsmInfo.get(), D->Registers.get(), D->Subtarget.get());
  D->Disassembler.reset(T->createMCDisassembler(*D->Subtarget, *D->Context));
  D->Printer.reset(T->createMCInstPrinter(TT, 0, *D->AsmInfo, *D->Instructions,
                                          *D->Registers));

  Target.HasArchitectedScratch =
      D->Subtarget->checkFeatures("+architected-flat-scratch");
  Target.HasPackedIDs = D->Subtarget->checkFeatures("+packed-tid");
  return D;
}

DecodedInstruction Decoder::decode(uint64_t Offset) const {
  ArrayRef<uint8_t> Bytes = Object.Code.drop_front(Offset);
  uint32_t FirstWord = support::endian::read32le(Bytes.data());
  DecodedInstruction Result;
  MCInst Inst;
  uint64_t Size;
  if (Disassembler->getInstruction(Inst, Size, Bytes, Offset, nulls()) !=
      MCDisassembler::Success) {
    Result.Text = ".long 0x" + utohexstr(FirstWord, /*LowerCase=*/true, 8);
    return Result;
  }

  std::string Text;
  raw_string_ostream OS(Text);
  Printer->printInst(&Inst, Offset, "", *Subtarget, OS);
  Result.Text = StringRef(Text).trim();
  Result.Size = Size;
  Result.Execute = Meanings.bind(Result.Text, FirstWord, Target);
  return Result;
}
