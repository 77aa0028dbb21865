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

#include "Decode/Disassembler.h"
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
#include "llvm/Support/TargetSelect.h"
#include "llvm/Support/Threading.h"
#include "llvm/TargetParser/TargetParser.h"

using namespace llvm;
using namespace llvm::amdgpu_run;

Disassembler::Disassembler() = default;
Disassembler::~Disassembler() = default;

static bool isGFX125(AMDGPU::IsaVersion Version) {
  return Version.Major == 12 && Version.Minor == 5;
}

unsigned Disassembler::waveSize(const CodeObject &Object, const Kernel &K) {
  AMDGPU::IsaVersion Version = AMDGPU::getIsaVersion(Object.Processor);
  bool AsksFor32 = K.Descriptor.kernel_code_properties &
                   amdhsa::KERNEL_CODE_PROPERTY_ENABLE_WAVEFRONT_SIZE32;
  return isGFX125(Version) || (Version.Major >= 10 && AsksFor32) ? 32 : 64;
}

static Expected<GPU> identify(const CodeObject &Object, unsigned WaveSize) {
  AMDGPU::IsaVersion Version = AMDGPU::getIsaVersion(Object.Processor);
  if (Version.Major < 9 || Version.Major > 12)
    return createStringError("unsupported GPU " + Object.Processor +
                             "; only gfx9 to gfx12 are supported");
  GPU Target;
  Target.Name = Object.Processor;
  Target.Generation = Version.Major;
  Target.IsGFX125 = isGFX125(Version);
  Target.HasSetregErrata = Target.Name == "gfx1250";
  Target.HasSRAMECC = Object.HasSRAMECC;
  Target.WaveSize = WaveSize;
  Target.IsGFX94 = Version.Major == 9 && Version.Minor >= 4;
  Target.HasUnifiedRegisters = Target.IsGFX94 || Target.Name == "gfx90a";
  Target.MaxLDS = 1024 * (Target.IsGFX125           ? 320
                          : Target.Name == "gfx950" ? 160
                                                    : 64);
  return Target;
}

static void registerTarget() {
  static once_flag Registered;
  llvm::call_once(Registered, [] {
    LLVMInitializeAMDGPUTargetInfo();
    LLVMInitializeAMDGPUTargetMC();
    LLVMInitializeAMDGPUDisassembler();
  });
}

Expected<std::unique_ptr<Disassembler>>
Disassembler::create(const CodeObject &Object, unsigned WaveSize) {
  registerTarget();
  std::unique_ptr<Disassembler> D(new Disassembler);
  GPU &Target = D->Target;
  if (Error E = identify(Object, WaveSize).moveInto(Target))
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
  D->Decoder.reset(T->createMCDisassembler(*D->Subtarget, *D->Context));
  D->Printer.reset(T->createMCInstPrinter(TT, 0, *D->AsmInfo, *D->Instructions,
                                          *D->Registers));

  Target.HasArchitectedScratch =
      D->Subtarget->checkFeatures("+architected-flat-scratch");
  Target.HasPackedIDs = D->Subtarget->checkFeatures("+packed-tid");
  return D;
}

/// Tells whether a VOP3 instruction has a bit for neg or abs that its text does
/// not show, because the source has no such modifier.
static bool hidesModifier(const GPU &Target, ArrayRef<uint8_t> Bytes,
                          StringRef Text) {
  if (Bytes.size() < 8)
    return false;
  uint64_t Bits = support::endian::read64le(Bytes.data());
  bool IsVOP3 = Target.Generation == 9
                    ? (Bits >> 26 & 63) == 0x34 && (Bits >> 23 & 7) != 7
                    : (Bits >> 26 & 63) == 0x35;
  // These keep a truth table, or a scalar destination, in the same bits.
  if (!IsVOP3 || Text.starts_with("v_bitop3"))
    return false;
  bool HasCarry = Text.contains("_co_") || Text.contains("div_scale") ||
                  Text.contains("mad_u64_u32") || Text.contains("mad_i64_i32");
  return (Bits >> 61 && !Text.contains('-') && !Text.contains('(')) ||
         (!HasCarry && (Bits >> 8 & 7) && !Text.contains('|'));
}

Disassembly Disassembler::read(ArrayRef<uint8_t> Code, uint64_t Offset) {
  ArrayRef<uint8_t> Bytes = Code.drop_front(Offset);
  Disassembly Result;
  Result.FirstWord = support::endian::read32le(Bytes.data());
  MCInst Inst;
  uint64_t Size;
  // nulls() has a buffer, which all threads would share.
  raw_null_ostream Comments;
  if (Decoder->getInstruction(Inst, Size, Bytes, Offset, Comments) !=
      MCDisassembler::Success) {
    Result.Text =
        ".long 0x" + utohexstr(Result.FirstWord, /*LowerCase=*/true, 8);
    return Result;
  }

  std::string Text;
  raw_string_ostream OS(Text);
  Printer->printInst(&Inst, Offset, "", *Subtarget, OS);
  Result.Text = StringRef(Text).trim();
  if (hidesModifier(Target, Bytes.take_front(Size), Result.Text))
    Result.Text += " /*with a modifier that it does not have*/";
  Result.Size = Size;
  Result.IsInstruction = true;
  return Result;
}
