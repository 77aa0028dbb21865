//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
/// \file
/// Runs a model of the MODE register's VGPR bank bits along every path through
/// a function, and reports each operand that would reach the wrong register and
/// each misplaced s_set_vgpr_msb.
///
/// This is a second opinion on amdgpu-lower-vgpr-encoding. It deliberately has
/// its own table of operand slots, its own decoding of setregs and its own
/// reader of inline assembly: do not share them with that pass.
//
//===----------------------------------------------------------------------===//

#include "AMDGPUVerifyVGPRBanks.h"
#include "GCNSubtarget.h"
#include "MCTargetDesc/AMDGPUMCTargetDesc.h"
#include "SIInstrInfo.h"
#include "Utils/AMDGPUAsmUtils.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/CodeGen/MachineFunctionPass.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Regex.h"
#include "llvm/Target/CGPassBuilderOption.h"
#include <set>

using namespace llvm;
using AMDGPU::OpName;

#define DEBUG_TYPE "amdgpu-verify-vgpr-banks"

// opt makes an option of each pass name, and a default option gives way to it.
static cl::opt<bool> VerifyVGPRBanks(
    DEBUG_TYPE, cl::Hidden, cl::DefaultOption,
    cl::desc("Check that every VGPR operand is addressed in the right bank "
             "(default: as -verify-machineinstrs)"));

namespace {

/// Operand slots, in the order of MODE[19:12].
enum Slot { Dst, Src0, Src1, Src2, NumSlots };

/// What the hardware holds at one point of one path.
struct Hardware {
  /// MODE[19:12]. The bits in \ref Unknown are 0.
  uint8_t Bits = 0;
  uint8_t Unknown = 0;

  /// The last value of \ref Bits that the program selected or relied on.
  uint8_t Intended = 0;

  /// The previous instruction was a setreg of MODE.
  bool AfterSetreg = false;

  /// The position in a hard clause. The length is 0 outside one.
  uint8_t ClauseLength = 0;
  uint8_t ClauseGroup = 0;
  uint8_t ClauseIndex = 0;

  /// How many more instructions an s_delay_alu is counting.
  uint8_t DelayRange = 0;

  auto key() const {
    return std::tie(Bits, Unknown, Intended, AfterSetreg, ClauseLength,
                    ClauseGroup, ClauseIndex, DelayRange);
  }
  bool operator<(const Hardware &RHS) const { return key() < RHS.key(); }

  /// Accounts for one instruction having issued.
  void issue() {
    AfterSetreg = false;
    if (DelayRange)
      --DelayRange;
    if (ClauseLength && ++ClauseIndex == ClauseLength)
      ClauseLength = ClauseGroup = ClauseIndex = 0;
  }
};

class BankVerifier {
  const MachineFunction &MF;
  const GCNSubtarget &ST;
  const SIRegisterInfo &TRI;

  DenseMap<const MachineBasicBlock *, std::set<Hardware>> EntryStates;
  SmallVector<std::pair<const MachineBasicBlock *, Hardware>> Worklist;
  std::set<std::pair<const MachineInstr *, std::string>> Reported;

  /// The instruction that is being run, and the state that it runs in.
  const MachineInstr *MI = nullptr;
  Hardware HW;

  void enter(const MachineBasicBlock &MBB);
  void runBlock(const MachineBasicBlock &MBB);
  void runInstr();
  void runSwitch(std::optional<unsigned> Imm);
  void runSetreg(unsigned SImm16, std::optional<uint32_t> Value);
  void runGetreg(unsigned SImm16);
  void runInlineAsm();
  void runAsmStatement(StringRef Mnemonic, StringRef Operands);
  unsigned readHwreg(StringRef Text) const;

  std::optional<unsigned> getVGPRNumber(const MachineOperand &MO) const;
  void checkOperands();
  void checkOperand(unsigned Wanted, std::optional<Slot> S);
  void checkAllZero(StringRef What);
  void report(const std::string &Problem);

public:
  explicit BankVerifier(const MachineFunction &MF)
      : MF(MF), ST(MF.getSubtarget<GCNSubtarget>()),
        TRI(*ST.getRegisterInfo()) {}

  void run();
};

class AMDGPUVerifyVGPRBanksLegacy : public MachineFunctionPass {
public:
  static char ID;

  AMDGPUVerifyVGPRBanksLegacy() : MachineFunctionPass(ID) {}

protected:
  bool runOnMachineFunction(MachineFunction &MF) override {
    BankVerifier(MF).run();
    return false;
  }

  void getAnalysisUsage(AnalysisUsage &AU) const override {
    AU.setPreservesAll();
    MachineFunctionPass::getAnalysisUsage(AU);
  }
};

} // namespace

/// Convert between MODE[19:12] and a byte of s_set_vgpr_msb.
static uint8_t fromSwitchByte(uint8_t Byte) { return Byte << 2 | Byte >> 6; }
static unsigned toSwitchByte(uint8_t Bits) {
  return (Bits >> 2 | Bits << 6) & 0xff;
}

static std::optional<unsigned> readNumber(StringRef Text) {
  int64_t Number;
  if (Text.trim().getAsInteger(0, Number))
    return std::nullopt;
  return Number;
}

/// \returns the slot of the field that encodes operand \p OpNo, if it has one.
static std::optional<Slot> getSlot(const MachineInstr &MI, unsigned OpNo) {
  unsigned Opcode = MI.getOpcode();
  auto Is = [&](auto... Names) {
    return ((AMDGPU::getNamedOperandIdx(Opcode, Names) == int(OpNo)) || ...);
  };
  // In FMAMK the literal comes between the two VGPR sources.
  auto FollowsLiteral = [&] {
    const MCOperandInfo &Before = MI.getDesc().operands()[OpNo - 1];
    return Before.OperandType >= AMDGPU::OPERAND_KIMM_FIRST &&
           Before.OperandType <= AMDGPU::OPERAND_KIMM_LAST;
  };

  if (Opcode == AMDGPU::V_WMMA_LD_SCALE_PAIRED_B32 ||
      Opcode == AMDGPU::V_WMMA_LD_SCALE16_PAIRED_B64)
    return std::nullopt;
  if (Is(OpName::vdst, OpName::vdstX, OpName::vdstY))
    return Dst;
  if (Is(OpName::vdata))
    return SIInstrInfo::isFLAT(MI) ? Src1 : Dst;
  if (Is(OpName::src0, OpName::src0X, OpName::src0Y, OpName::addr,
         OpName::vaddr, OpName::vaddr0))
    return Src0;

  // A tied operand has no field of its own, except for the accumulator of WMMA.
  if (MI.getOperand(OpNo).isTied() &&
      !(SIInstrInfo::isVOP3P(MI) && Is(OpName::src2)))
    return std::nullopt;

  if (Is(OpName::src1, OpName::vsrc1X, OpName::vsrc1Y))
    return FollowsLiteral() ? Src2 : Src1;
  if (Is(OpName::data0, OpName::vaddr1))
    return Src1;
  if (Is(OpName::src2, OpName::vsrc2X, OpName::vsrc2Y, OpName::data1,
         OpName::vaddr2))
    return Src2;
  return std::nullopt;
}

void BankVerifier::report(const std::string &Problem) {
  if (!Reported.emplace(MI, Problem).second)
    return;
  std::string Text;
  raw_string_ostream OS(Text);
  OS << "VGPR banks in function '" << MF.getName() << "', "
     << printMBBReference(*MI->getParent()) << ": " << Problem << "\n  ";
  MI->print(OS, /*IsStandalone=*/true, /*SkipOpers=*/false,
            /*SkipDebugLoc=*/false, /*AddNewLine=*/false);
  MF.getFunction().getContext().emitError(Text);
}

std::optional<unsigned>
BankVerifier::getVGPRNumber(const MachineOperand &MO) const {
  if (!MO.isReg() || !MO.getReg().isPhysical())
    return std::nullopt;
  unsigned Encoding = TRI.getEncodingValue(MO.getReg());
  if (!(Encoding & AMDGPU::HWEncoding::IS_VGPR))
    return std::nullopt;
  return Encoding & AMDGPU::HWEncoding::REG_IDX_MASK;
}

void BankVerifier::checkOperand(unsigned Wanted, std::optional<Slot> S) {
  static constexpr const char *Names[NumSlots] = {"dst", "src0", "src1",
                                                  "src2"};
  if (S && (HW.Unknown >> 2 * *S & 3)) {
    report(
        formatv("{0} wants v{1} but its bank is unknown", Names[*S], Wanted));
    return;
  }
  unsigned Actual = Wanted % 256 + (S ? HW.Bits >> 2 * *S & 3 : 0) * 256;
  if (Actual != Wanted)
    report(formatv("{0} wants v{1} but gets v{2}",
                   S ? Names[*S] : "an operand without a slot", Wanted,
                   Actual));
  else if (S && !HW.Unknown)
    HW.Intended = HW.Bits;
}

void BankVerifier::checkOperands() {
  if (!SIInstrInfo::isVALU(*MI) && !SIInstrInfo::isDS(*MI) &&
      !SIInstrInfo::isVMEM(*MI) && !SIInstrInfo::isFLAT(*MI))
    return;
  // The old value of a DPP instruction is not encoded, and not always tied.
  int Old = AMDGPU::getNamedOperandIdx(MI->getOpcode(), OpName::old);
  for (auto [OpNo, MO] : enumerate(MI->explicit_operands())) {
    std::optional<unsigned> Wanted = getVGPRNumber(MO);
    if (!Wanted || int(OpNo) == Old)
      continue;
    std::optional<Slot> S = getSlot(*MI, OpNo);
    if (!S && MO.isTied())
      S = getSlot(*MI, MI->findTiedOperandIdx(OpNo));
    checkOperand(*Wanted, S);
  }
}

void BankVerifier::checkAllZero(StringRef What) {
  if (HW.Unknown)
    report(formatv("{0} wants mode 0x00 but the mode is unknown", What));
  else if (HW.Bits)
    report(formatv("{0} wants mode 0x00 but gets {1:x2}", What,
                   toSwitchByte(HW.Bits)));
  else
    HW.Intended = 0;
}

void BankVerifier::runSwitch(std::optional<unsigned> Imm) {
  if (HW.ClauseLength && !HW.ClauseIndex)
    report("s_set_vgpr_msb opens a clause");
  else if (HW.ClauseGroup && HW.ClauseIndex % HW.ClauseGroup == 0)
    report("s_set_vgpr_msb opens a clause group");
  if (HW.DelayRange)
    report("s_set_vgpr_msb lies in the skip range of an s_delay_alu");

  uint8_t Next = fromSwitchByte(Imm.value_or(0));
  uint8_t Previous = fromSwitchByte(Imm.value_or(0) >> 8);
  // A switch that repairs the damage of a setreg has to name the intended mode.
  // Any other may name the mode that the setreg loaded.
  bool NamesLoadedMode =
      !HW.Unknown && Previous == HW.Bits && Next != HW.Intended;
  // What inline assembly intends is not known.
  if (!MI->isInlineAsm() && Previous != HW.Intended && !NamesLoadedMode)
    report(formatv("s_set_vgpr_msb gives the previous mode as {0:x2} but it is "
                   "{1:x2}",
                   toSwitchByte(Previous), toSwitchByte(HW.Intended)));

  if (HW.AfterSetreg) {
    report("s_set_vgpr_msb directly follows a setreg of MODE and is dropped");
  } else {
    HW.Bits = Next;
    HW.Unknown = Imm ? 0 : 0xff;
    if (!MI->isInlineAsm())
      HW.Intended = Next;
  }
  HW.issue();
}

/// \returns the bits of MODE[19:12] that the hwreg operand \p SImm16 covers, or
/// nothing if it names another register.
static std::optional<uint8_t> getCoveredBits(unsigned SImm16) {
  auto [Id, Offset, Size] = AMDGPU::Hwreg::HwregEncoding::decode(SImm16);
  if (Id != AMDGPU::Hwreg::ID_MODE)
    return std::nullopt;
  return ((uint64_t(1) << Size) - 1) << Offset >> 12;
}

void BankVerifier::runSetreg(unsigned SImm16, std::optional<uint32_t> Value) {
  HW.issue();
  std::optional<uint8_t> Covered = getCoveredBits(SImm16);
  if (!Covered)
    return;

  unsigned Offset = SImm16 >> 6 & 31;
  uint8_t Shifted = Value.value_or(0) << Offset >> 12;
  uint8_t Unshifted = Value.value_or(0) >> 12;
  if (ST.hasSetregVGPRMSBFixup()) {
    HW.Bits = Unshifted;
    HW.Unknown = Value ? (Shifted ^ Unshifted) & *Covered : 0xff;
    HW.AfterSetreg = true;
  } else {
    HW.Bits = (HW.Bits & ~*Covered) | (Shifted & *Covered);
    HW.Unknown = Value ? HW.Unknown & ~*Covered : HW.Unknown | *Covered;
  }
  HW.Bits &= ~HW.Unknown;
}

void BankVerifier::runGetreg(unsigned SImm16) {
  if (getCoveredBits(SImm16).value_or(0) & (HW.Bits | HW.Unknown))
    checkAllZero("a read of the bank bits");
  HW.issue();
}

/// Encodes the hwreg operand that starts \p Text, assuming the worst of
/// anything but literals.
unsigned BankVerifier::readHwreg(StringRef Text) const {
  using namespace AMDGPU::Hwreg;
  if (std::optional<unsigned> Raw = readNumber(Text.split(',').first))
    return *Raw;

  static const Regex Macro("^[ \t]*hwreg[ \t]*\\(([^,)]*),?([^,)]*),?([^,)]*)");
  SmallVector<StringRef, 4> Parts;
  if (!Macro.match(Text, &Parts))
    return HwregEncoding::encode(ID_MODE, 0, 32);

  int64_t Named = getHwregId(Parts[1].trim(), ST);
  unsigned Id = Named >= 0 ? Named : readNumber(Parts[1]).value_or(ID_MODE);
  std::optional<unsigned> Offset = readNumber(Parts[2]);
  std::optional<unsigned> Size = readNumber(Parts[3]);
  return Offset && Size ? HwregEncoding::encode(Id, *Offset, *Size)
                        : HwregEncoding::encode(Id, 0, 32);
}

void BankVerifier::runAsmStatement(StringRef Mnemonic, StringRef Operands) {
  if (Mnemonic.equals_insensitive("s_set_vgpr_msb"))
    runSwitch(readNumber(Operands));
  else if (Mnemonic.starts_with_insensitive("s_setreg_"))
    runSetreg(readHwreg(Operands), readNumber(Operands.rsplit(',').second));
  else if (Mnemonic.equals_insensitive("s_getreg_b32"))
    runGetreg(readHwreg(Operands.split(',').second));
  else if (!Mnemonic.starts_with("."))
    HW.issue();
}

void BankVerifier::runInlineAsm() {
  static const Regex Comment("/\\*([^*]|\\*+[^*/])*\\*+/|(;|//|#)[^\n]*");
  static const Regex Statement(
      "^([ \t]*[^ \t:]+[ \t]*:)*[ \t]*([^ \t:]+)([ \t].*)?$");
  static const Regex NamesVGPR("[ \t,(|-]v([[$]|[0-9]+([^[:alnum:]_]|$))");

  std::string Text = MI->getOperand(0).getSymbolName();
  while (Comment.match(Text))
    Text = Comment.sub(" ", Text);

  bool UsesVGPRs = NamesVGPR.match(Text);
  for (const MachineOperand &MO : MI->operands())
    UsesVGPRs |= getVGPRNumber(MO).has_value();
  if (UsesVGPRs)
    checkAllZero("inline assembly that uses VGPRs");

  // A constraint can name a high VGPR, but only the text can select its bank.
  if (!StringRef(Text).contains_insensitive("s_set_vgpr_msb")) {
    for (const MachineOperand &MO : MI->operands()) {
      unsigned Wanted = getVGPRNumber(MO).value_or(0);
      unsigned Group;
      if (Wanted >= 256 &&
          MI->findInlineAsmFlagIdx(MO.getOperandNo(), &Group) >= 0 &&
          Regex(formatv("\\$\\{{?{0}([^0-9]|$)", Group).str()).match(Text))
        report(formatv("operand ${0} wants v{1} but gets v{2}", Group, Wanted,
                       Wanted % 256));
    }
  }

  SmallVector<StringRef, 4> Parts;
  for (StringRef Line : split(Text, '\n'))
    if (Statement.match(Line.trim(), &Parts))
      runAsmStatement(Parts[2], Parts[3]);
}

void BankVerifier::runInstr() {
  auto Imm = [&](unsigned OpNo) { return MI->getOperand(OpNo).getImm(); };
  switch (MI->getOpcode()) {
  case AMDGPU::S_SET_VGPR_MSB:
    return runSwitch(Imm(0));
  case AMDGPU::S_SETREG_IMM32_B32:
  case AMDGPU::S_SETREG_IMM32_B32_mode:
    if (MI->getOperand(0).isImm())
      return runSetreg(Imm(1), Imm(0));
    [[fallthrough]];
  case AMDGPU::S_SETREG_B32:
  case AMDGPU::S_SETREG_B32_mode:
    return runSetreg(Imm(1), std::nullopt);
  case AMDGPU::S_GETREG_B32:
    return runGetreg(Imm(1));
  case AMDGPU::INLINEASM_BR:
    checkAllZero("inline assembly that branches");
    [[fallthrough]];
  case AMDGPU::INLINEASM:
    return runInlineAsm();
  case AMDGPU::S_CLAUSE:
    HW.issue();
    HW.ClauseLength = (Imm(0) & 63) + 1;
    HW.ClauseGroup = Imm(0) >> 8 & 15;
    HW.ClauseIndex = 0;
    return;
  case AMDGPU::S_DELAY_ALU:
    HW.issue();
    if (unsigned Skip = Imm(0) >> 4 & 7)
      HW.DelayRange = std::max<unsigned>(HW.DelayRange, Skip + 1);
    return;
  case AMDGPU::S_ENDPGM:
  case AMDGPU::S_ENDPGM_SAVED:
    HW = Hardware();
    return;
  case AMDGPU::BUNDLE:
  case AMDGPU::SI_ILLEGAL_COPY:
    return;
  default:
    break;
  }
  if (MI->isMetaInstruction())
    return;

  const MCInstrDesc &Desc = MI->getDesc();
  if (Desc.isCall())
    checkAllZero("a call");
  else if (Desc.isReturn() ||
           (Desc.isIndirectBranch() && MI->getParent()->succ_empty()))
    checkAllZero("a return");
  checkOperands();
  HW.issue();
}

void BankVerifier::enter(const MachineBasicBlock &MBB) {
  if (EntryStates[&MBB].insert(HW).second)
    Worklist.emplace_back(&MBB, HW);
}

void BankVerifier::runBlock(const MachineBasicBlock &MBB) {
  SmallPtrSet<const MachineBasicBlock *, 2> Taken;
  for (const MachineInstr &Instr : MBB.instrs()) {
    MI = &Instr;
    runInstr();
    if (!Instr.getDesc().isBranch())
      continue;
    for (const MachineOperand &MO : Instr.explicit_operands()) {
      if (MO.isMBB()) {
        enter(*MO.getMBB());
        Taken.insert(MO.getMBB());
      }
    }
  }
  for (const MachineBasicBlock *Succ : MBB.successors())
    if (!Taken.contains(Succ) || MBB.isLayoutSuccessor(Succ))
      enter(*Succ);
}

void BankVerifier::run() {
  if (!ST.has1024AddressableVGPRs())
    return;
  // The entry block comes first. Any block that it does not reach is taken to
  // start in mode 0 as well.
  for (const MachineBasicBlock &Root : MF) {
    if (EntryStates.contains(&Root))
      continue;
    HW = Hardware();
    enter(Root);
    while (!Worklist.empty()) {
      const MachineBasicBlock *MBB;
      std::tie(MBB, HW) = Worklist.pop_back_val();
      runBlock(*MBB);
    }
  }
}

bool llvm::shouldVerifyVGPRBanks() {
  if (VerifyVGPRBanks.getNumOccurrences())
    return VerifyVGPRBanks;
  return getCGPassBuilderOption().VerifyMachineCode.value_or(false);
}

char AMDGPUVerifyVGPRBanksLegacy::ID = 0;

char &llvm::AMDGPUVerifyVGPRBanksLegacyID = AMDGPUVerifyVGPRBanksLegacy::ID;

INITIALIZE_PASS(AMDGPUVerifyVGPRBanksLegacy, DEBUG_TYPE,
                "AMDGPU Verify VGPR Banks", false, false)

PreservedAnalyses
AMDGPUVerifyVGPRBanksPass::run(MachineFunction &MF,
                               MachineFunctionAnalysisManager &) {
  BankVerifier(MF).run();
  return PreservedAnalyses::all();
}
