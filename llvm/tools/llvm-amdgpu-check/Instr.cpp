//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Sorts mnemonics into kinds, and operands into results and sources.
///
//===----------------------------------------------------------------------===//

#include "Instr.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"

using namespace llvm;
using namespace llvm::amdgpu_check;

std::string Regs::name(const GPU &Target) const {
  unsigned First = number();
  if (!isVector() && First >= VCC)
    return overlaps(Vcc)    ? "vcc"
           : overlaps(Exec) ? "exec"
           : First == M0    ? "m0"
                            : "a trap register";
  bool IsAGPR = isVector() && First >= FirstAGPR && !Target.IsGFX125;
  First -= IsAGPR ? FirstAGPR : 0;
  std::string File = IsAGPR ? "a" : isVector() ? "v" : "s";
  if (count() == 1)
    return File + utostr(First);
  return File + "[" + utostr(First) + ":" + utostr(First + count() - 1) + "]";
}

static bool startsWithAny(StringRef Name, StringRef Prefixes) {
  return any_of(split(Prefixes, ' '),
                [&](StringRef P) { return Name.starts_with(P); });
}

static bool containsAny(StringRef Name, StringRef Parts) {
  return any_of(split(Parts, ' '),
                [&](StringRef P) { return Name.contains(P); });
}

namespace {
/// What follows from the mnemonic alone.
struct Traits {
  uint32_t Kinds = 0;
  /// How many of the first operands are results, and whether they are read too.
  uint8_t Results = 0;
  bool ReadsResults = false;
  bool WritesExec = false;
};
} // namespace

static Traits scalarTraits(StringRef Name) {
  if (startsWithAny(Name, "s_wait"))
    return {Wait};
  if (startsWithAny(
          Name, "s_load s_buffer_load s_scratch_load s_memtime s_memrealtime "
                "s_sendmsg_rtn s_get_barrier_state"))
    return {SMEM, 1};
  if (startsWithAny(Name, "s_atomic s_buffer_atomic"))
    return {SMEM | Atomic};
  if (startsWithAny(
          Name, "s_store s_buffer_store s_scratch_store s_dcache s_gl1_inv"))
    return {SMEM | Store};
  if (startsWithAny(Name, "s_cbranch"))
    return {Branch};
  if (startsWithAny(Name, "s_branch s_setpc s_set_pc s_add_pc"))
    return {Branch | Stops};
  if (startsWithAny(Name, "s_swappc s_swap_pc s_call"))
    return {Call, 1};
  if (startsWithAny(Name, "s_endpgm s_code_end s_rfe"))
    return {Stops};
  if (startsWithAny(
          Name,
          "s_cmp s_bitcmp s_setreg s_set_gpr_idx s_setvskip s_alloc_vgpr"))
    return {SALU};
  if (startsWithAny(
          Name,
          "s_barrier s_wakeup s_sleep s_prefetch s_buffer_prefetch s_nop "
          "s_clause s_delay_alu s_set_ s_sethalt s_setprio s_sendmsg s_trap "
          "s_round_mode s_denorm_mode s_version s_inst_prefetch s_icache "
          "s_ttrace s_incperf s_decperf s_setkill s_atc_probe s_monitor"))
    return {};
  return {SALU, 1, startsWithAny(Name, "s_addk s_mulk s_cmov s_bitset s_fmac"),
          Name.contains("exec")};
}

static Traits vectorTraits(StringRef Name) {
  Traits T{VALU, 1};
  if (startsWithAny(Name,
                    "v_rcp v_rsq v_sqrt v_exp v_log v_sin v_cos v_tanh v_s_"))
    T.Kinds |= Trans;
  if (startsWithAny(Name, "v_dot"))
    T.Kinds |= Dot;
  if (startsWithAny(Name, "v_mfma v_smfmac"))
    T.Kinds |= MFMA;
  if (startsWithAny(Name, "v_wmma v_swmmac"))
    T.Kinds |= WMMA;
  if (containsAny(Name, "cndmask addc_ subb_ subbrev_ _co_ci_"))
    T.Kinds |= ReadsMask;
  if (containsAny(Name, "_co_ div_scale mad_u64_u32 mad_i64_i32 swap"))
    T.Results = 2;
  T.ReadsResults = containsAny(Name, "mac_ dot2c dot4c dot8c dot2acc swap");
  T.WritesExec = Name.starts_with("v_cmpx");
  return T;
}

static Traits memoryTraits(StringRef Name) {
  if (Name.starts_with("ds_")) {
    bool Returns = containsAny(
        Name, "_read _load _rtn permute swizzle append consume ordered");
    return {Returns ? LDS : LDS | Store, Returns};
  }
  if (Name.contains("prefetch"))
    return {VMEM};
  uint32_t Kinds = Name.starts_with("flat_") ? VMEM | Flat : VMEM;
  if (Name.contains("atomic"))
    return {Kinds | Atomic};
  if (Name.contains("store"))
    return {Kinds | Store};
  if (Name.contains("_lds"))
    return {Kinds | ToLDS};
  return {Kinds, !containsAny(Name, "inv _wb")};
}

static const Traits &traitsOf(StringRef Name) {
  static StringMap<Traits> Known;
  auto [It, IsNew] = Known.try_emplace(Name);
  if (!IsNew)
    return It->second;
  if (Name.starts_with("s_"))
    return It->second = scalarTraits(Name);
  if (Name.starts_with("v_"))
    return It->second = vectorTraits(Name);
  if (Name == "exp" || Name == "export")
    return It->second = {Export};
  // These write their VGPR under the counter of exports.
  if (startsWithAny(Name, "lds_ ds_param_load ds_direct_load"))
    return It->second = {Export, 1};
  if (startsWithAny(Name, "ds_ global_ flat_ scratch_ buffer_ tbuffer_ image_ "
                          "cluster_ tensor_"))
    return It->second = memoryTraits(Name);
  return It->second = {Unknown};
}

void Instr::add(const Operand &Op, Slot Position, bool IsDef) {
  if (!Op.isVector() && Op.Kind != Operand::Scalar)
    return;
  Regs R =
      Regs::scalar(Op.Reg + (Op.isVector() ? Regs::FirstVector : 0), Op.Count);
  if (Op.IsHalf)
    R.End = (R.Begin += Op.High) + 1;
  R.Position = Position;
  if (IsDef)
    Defs.push_back(R);
  else
    Uses.push_back(R);
}

void Instr::addALU(Instruction &I, const GPU &Target) {
  const Traits &T = traitsOf(I.Name);
  Kinds |= T.Kinds;
  // From gfx10 on, v_cmpx names no result.
  size_t Results =
      is(VALU) && T.WritesExec && Target.Generation >= 10 ? 0 : T.Results;
  for (auto [N, Op] : enumerate(I.Operands))
    add(Op,
        N < Results ? (N && Op.isVector() ? Slot::Src0 : Slot::Dst)
                    : Slot(std::min<size_t>(N - Results, 2)),
        N < Results);
  // The scales of a matrix instruction have the banks of its first sources.
  if (is(WMMA) && I.Operands.size() == 6)
    for (auto [Op, Position] :
         zip(reverse(Uses), ArrayRef({Slot::Src1, Slot::Src0})))
      Op.Position = Position;
  if (T.ReadsResults)
    for (auto [N, Op] : enumerate(ArrayRef(I.Operands).take_front(Results)))
      add(Op, N ? Slot::Src0 : Slot::Dst, /*IsDef=*/false);
  Regs Mask = Regs::scalar(VCC, Target.WaveSize / 32);
  if (I.Name.contains("div_fmas") || I.Name.starts_with("s_cbranch_vcc") ||
      (T.Kinds & ReadsMask && I.Operands.size() == Results + 2))
    Uses.push_back(Mask);
  if (T.WritesExec)
    Defs.push_back(Exec);
}

void Instr::addMemory(Instruction &I) {
  bool IsBuffer = I.Name.contains("buffer_") || I.Name.starts_with("image_");
  size_t Results = traitsOf(I.Name).Results;
  if (I.takeFlag("lds")) {
    Kinds |= ToLDS;
    Results = 0;
  }
  bool ReturnsInPlace =
      is(Atomic) && (IsBuffer || is(SMEM)) &&
      (I.takeFlag("glc") || I.takeFlag("sc0") || has("RETURN"));
  if (is(Atomic) && !IsBuffer)
    Results = count_if(I.Operands, std::mem_fn(&Operand::isVector)) == 3;
  // The first operand of these has the bank of a result, but is read.
  size_t First =
      Results || (IsBuffer && !is(ToLDS)) || I.Name.contains("async_to_lds");
  bool IsNarrow = containsAny(I.Name, "8 16 byte short") &&
                  !containsAny(I.Name, "128 x8 x16 format pk_ _tr image");
  for (auto [N, Op] : enumerate(I.Operands)) {
    bool IsData = Results || IsBuffer ? N == 0 : N == 1;
    if (IsData && IsNarrow && Op.isVector() &&
        (is(Store) || I.Name.contains("d16"))) {
      Op.IsHalf = true;
      Op.High = I.Name.contains("_hi");
    }
    add(Op, N < First ? Slot::Dst : Slot(std::min<size_t>(N - First, 2)),
        N < Results);
  }
  if (ReturnsInPlace) {
    Operand Data = I.Operands.front();
    add(Data.part(0, I.Name.contains("cmpswap") ? Data.Count / 2 : Data.Count),
        Slot::Dst, true);
  }
  // An image instruction may list its address registers one by one.
  for (StringRef Word : I.modifiers())
    if (Word.consume_front("[") && Word.consume_back("]"))
      for (const Operand &Op : Instruction(("list " + Word).str(), 0).Operands)
        add(Op, Slot::Src0, /*IsDef=*/false);
}

Instr::Instr(uint64_t Address, Disassembly Read, const GPU &Target)
    : Address(Address), Size(Read.Size), Immediate(Read.FirstWord),
      Text(std::move(Read.Text)) {
  auto [First, Second] = StringRef(Text).split("::");
  Instruction I(First, Read.FirstWord);
  NameSize = I.Name.size();
  Kinds = Read.IsInstruction ? traitsOf(I.Name).Kinds : Unknown;
  if (is(SMEM | VMEM | LDS)) {
    addMemory(I);
    return;
  }
  if (is(VALU) && (has("_dpp") || has(" row_mask:")))
    Kinds |= DPP;
  if (Second.empty()) {
    addALU(I, Target);
    return;
  }
  Kinds |= Dual;
  addALU(I, Target);
  FirstUses = Uses.size();
  Instruction Other(Second, 0);
  addALU(Other, Target);
}

Regs Instr::source(Slot Position) const {
  const Regs *Found =
      find_if(Uses, [&](Regs R) { return R.Position == Position; });
  return Found == Uses.end() ? Regs() : *Found;
}

std::optional<unsigned> Instr::field(StringRef Key) const {
  StringRef Rest = StringRef(Text).split(Key).second.substr(1);
  unsigned Value;
  return Rest.consumeInteger(0, Value) ? std::nullopt : std::optional(Value);
}

bool amdgpu_check::readsVectorOf(const Instr &First, const Instr &Second) {
  return any_of(First.Defs,
                [&](Regs R) { return R.isVector() && Second.reads(R); });
}

bool amdgpu_check::readsScalarOf(const Instr &First, const Instr &Second) {
  return any_of(First.Defs,
                [&](Regs R) { return !R.isVector() && Second.reads(R); });
}
