//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "AMDGPUTranslateBF16.h"
#include "AMDGPURewriteBF16.h"
#include "GCNSubtarget.h"
#include "llvm/CodeGen/GlobalISel/MachineIRBuilder.h"
#include "llvm/CodeGen/GlobalISel/Utils.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"
#include "llvm/IR/PatternMatch.h"

using namespace llvm;
using namespace llvm::PatternMatch;

static constexpr LLT S16 = LLT::scalar(16);
static constexpr LLT S32 = LLT::scalar(32);
static constexpr LLT V2S16 = LLT::fixed_vector(2, 16);

static Intrinsic::ID getIntrinsicID(const Instruction &I) {
  const auto *Call = dyn_cast<IntrinsicInst>(&I);
  return Call ? Call->getIntrinsicID() : Intrinsic::not_intrinsic;
}

static unsigned getPackedOpcode(const Instruction &I) {
  if (I.getOpcode() == Instruction::FAdd || I.getOpcode() == Instruction::FSub)
    return AMDGPU::V_PK_ADD_BF16;
  if (I.getOpcode() == Instruction::FMul)
    return AMDGPU::V_PK_MUL_BF16;
  switch (getIntrinsicID(I)) {
  case Intrinsic::fma:
  case Intrinsic::fmuladd:
    return AMDGPU::V_PK_FMA_BF16;
  case Intrinsic::maxnum:
    return AMDGPU::V_PK_MAX_NUM_BF16;
  case Intrinsic::minnum:
    return AMDGPU::V_PK_MIN_NUM_BF16;
  default:
    return 0;
  }
}

static unsigned getTransOpcode(const Instruction &I, const GCNSubtarget &ST) {
#define TRANS(Name)                                                            \
  (ST.useRealTrue16Insts() ? AMDGPU::Name##_t16_e64 : AMDGPU::Name##_fake16_e64)
  switch (getIntrinsicID(I)) {
  case Intrinsic::amdgcn_cos:
    return TRANS(V_COS_BF16);
  case Intrinsic::amdgcn_exp2:
  case Intrinsic::exp2:
    return TRANS(V_EXP_BF16);
  case Intrinsic::amdgcn_log:
  case Intrinsic::log2:
    return TRANS(V_LOG_BF16);
  case Intrinsic::amdgcn_rcp:
    return TRANS(V_RCP_BF16);
  case Intrinsic::amdgcn_rsq:
    return TRANS(V_RSQ_BF16);
  case Intrinsic::amdgcn_sin:
    return TRANS(V_SIN_BF16);
  case Intrinsic::amdgcn_sqrt:
  case Intrinsic::sqrt:
    return TRANS(V_SQRT_BF16);
  case Intrinsic::amdgcn_tanh:
    return TRANS(V_TANH_BF16);
  default:
    return 0;
  }
#undef TRANS
}

/// \returns the opcode that computes \p I, or 0.
static unsigned getOpcode(const Instruction &I, const GCNSubtarget &ST) {
  if (getIntrinsicID(I) == Intrinsic::amdgcn_fdot2_f32_bf16)
    return ST.hasDot13Insts() && match(I.getOperand(3), m_Zero())
               ? AMDGPU::V_DOT2C_F32_BF16_e32
               : AMDGPU::V_DOT2_F32_BF16;
  if (isa<FPExtInst>(I) && I.getType()->getScalarType()->isFloatTy() &&
      I.getOperand(0)->getType()->getScalarType()->isBFloatTy())
    return AMDGPU::G_SHL;
  if (!I.getType()->getScalarType()->isBFloatTy())
    return 0;
  // AtomicExpand leaves only the additions that the GPU has.
  if (const auto *Atomic = dyn_cast<AtomicRMWInst>(&I))
    return Atomic->getOperation() == AtomicRMWInst::FAdd
               ? AMDGPU::G_ATOMICRMW_FADD
               : 0;
  if (isa<FPTruncInst>(I) && ST.hasBF16ConversionInsts() &&
      I.getOperand(0)->getType()->getScalarType()->isFloatTy())
    return AMDGPU::V_CVT_PK_BF16_F32_e64;
  if (unsigned Opcode = ST.hasBF16PackedInsts() ? getPackedOpcode(I) : 0)
    return Opcode;
  return ST.hasBF16TransInsts() ? getTransOpcode(I, ST) : 0;
}

bool AMDGPU::hasBF16Instruction(const Instruction &I, const GCNSubtarget &ST) {
  return getOpcode(I, ST) && computesBF16InGlobalISel();
}

namespace {

struct Source {
  Register Reg;
  unsigned Modifiers;
};

class Translator {
public:
  Translator(const Instruction &I, unsigned Opcode, MachineIRBuilder &B,
             function_ref<Register(const Value &)> GetReg)
      : I(I), Opcode(Opcode), B(B), MRI(*B.getMRI()),
        ST(B.getMF().getSubtarget<GCNSubtarget>()), GetReg(GetReg) {}

  void translate();

private:
  Source getSource(unsigned N);
  SmallVector<Register> split(Register Reg, LLT PartTy);
  void join(ArrayRef<Register> Parts);
  Register emit(LLT Ty, ArrayRef<Source> Sources);
  void translateAtomic(const AtomicRMWInst &Atomic);
  Register extend(Register Part, bool IsHigh);
  void translateExtension();

  const Instruction &I;
  unsigned Opcode;
  MachineIRBuilder &B;
  MachineRegisterInfo &MRI;
  const GCNSubtarget &ST;
  function_ref<Register(const Value &)> GetReg;
};

} // end anonymous namespace

/// Operand \p N, with a change of its sign folded into the modifiers.
Source Translator::getSource(unsigned N) {
  Value *V = I.getOperand(N), *X;
  if (!AMDGPU::hasNamedOperand(Opcode, AMDGPU::OpName::src0_modifiers))
    return {GetReg(*V), 0};

  bool Negated = N == 1 && I.getOpcode() == Instruction::FSub;
  // AMDGPURewriteBF16 has turned a negation of bf16 into one of its bits.
  if (match(V, m_CombineOr(
                   m_FNeg(m_Value(X)),
                   m_ElementWiseBitCast(m_Xor(m_ElementWiseBitCast(m_Value(X)),
                                              m_SignMask()))))) {
    V = X;
    Negated = !Negated;
  }
  unsigned Modifiers = Negated ? SISrcMods::NEG : SISrcMods::NONE;
  if (ST.getInstrInfo()->isVOP3P(Opcode)) {
    Modifiers |= SISrcMods::OP_SEL_1;
    if (Negated && V->getType()->getScalarSizeInBits() == 16)
      Modifiers |= SISrcMods::NEG_HI;
  } else if (match(V, m_FAbs(m_Value(X)))) {
    V = X;
    Modifiers |= SISrcMods::ABS;
  }
  return {GetReg(*V), Modifiers};
}

/// Splits \p Reg into parts, of which the last may be filled up.
SmallVector<Register> Translator::split(Register Reg, LLT PartTy) {
  LLT Ty = MRI.getType(Reg);
  if (!Ty.isVector() || Ty == PartTy)
    return {Reg};
  unsigned NumParts = divideCeil(Ty.getSizeInBits(), PartTy.getSizeInBits());
  if (PartTy.isVector() && Ty.getNumElements() % 2 != 0)
    Reg = B.buildPadVectorWithUndefElements(
               LLT::fixed_vector(2 * NumParts, S16), Reg)
              .getReg(0);
  SmallVector<Register> Parts;
  extractParts(Reg, PartTy, NumParts, Parts, B, MRI);
  return Parts;
}

/// Defines the result from its elements or pairs of them.
void Translator::join(ArrayRef<Register> Parts) {
  Register Result = GetReg(I);
  LLT Ty = MRI.getType(Result), PartTy = MRI.getType(Parts[0]);
  if (Parts.size() == 1)
    B.buildCopy(Result, Parts[0]);
  else if (Ty.getSizeInBits() == Parts.size() * PartTy.getSizeInBits())
    B.buildMergeLikeInstr(Result, Parts);
  else
    B.buildDeleteTrailingVectorElements(
        Result,
        B.buildConcatVectors(LLT::fixed_vector(2 * Parts.size(), S16), Parts));
}

/// Emits one instruction, between copies to and from VGPRs. SIFoldOperands
/// later folds the constants and SGPRs that it can take.
Register Translator::emit(LLT Ty, ArrayRef<Source> Sources) {
  using AMDGPU::OpName;
  const SIInstrInfo &TII = *ST.getInstrInfo();
  const MCInstrDesc &Desc = TII.get(Opcode);
  const TargetRegisterClass *RC = TII.getRegClass(Desc, 0);
  bool HasWords = ST.getRegisterInfo()->getRegSizeInBits(*RC) == 32;

  auto New = B.buildInstrNoInsert(Opcode).addDef(MRI.createVirtualRegister(RC));
  constexpr OpName ModifierNames[] = {
      OpName::src0_modifiers, OpName::src1_modifiers, OpName::src2_modifiers};
  for (auto [Source, Name] : zip(Sources, ModifierNames)) {
    Register Reg = Source.Reg;
    if (HasWords && MRI.getType(Reg) == S16)
      Reg = B.buildAnyExt(S32, Reg).getReg(0);
    if (AMDGPU::hasNamedOperand(Opcode, Name))
      New.addImm(Source.Modifiers);
    New.addUse(B.buildCopy(MRI.createVirtualRegister(RC), Reg).getReg(0));
  }
  while (New->getNumOperands() <
         Desc.getNumOperands() + Desc.implicit_uses().size())
    New.addImm(0);
  if (Opcode == AMDGPU::V_DOT2_F32_BF16)
    TII.getNamedOperand(*New, OpName::clamp)
        ->setImm(match(I.getOperand(3), m_One()));
  B.insertInstr(New.setMIFlags(MachineInstr::copyFlagsFromInstruction(I) |
                               MachineInstr::NoFPExcept));

  if (HasWords && Ty == S16)
    return B.buildTrunc(S16, B.buildCopy(S32, New.getReg(0))).getReg(0);
  return B.buildCopy(Ty, New.getReg(0)).getReg(0);
}

/// The generic atomic will do, as its MMO has the flag MOBFloat.
void Translator::translateAtomic(const AtomicRMWInst &Atomic) {
  Register Result = GetReg(Atomic);
  MachineMemOperand *MMO = B.getMF().getMachineMemOperand(
      MachinePointerInfo(Atomic.getPointerOperand()),
      ST.getTargetLowering()->getAtomicMemOperandFlags(Atomic,
                                                       B.getDataLayout()),
      MRI.getType(Result), Atomic.getAlign(), Atomic.getAAMetadata(),
      /*Ranges=*/nullptr, Atomic.getSyncScopeID(), Atomic.getOrdering());
  Register Pointer = GetReg(*Atomic.getPointerOperand());
  B.buildAtomicRMW(Opcode, Result, Pointer, GetReg(*Atomic.getValOperand()),
                   *MMO);
}

/// The float of a bf16, or of one in a pair.
Register Translator::extend(Register Part, bool IsHigh) {
  auto Word = MRI.getType(Part) == S16 ? B.buildAnyExt(S32, Part)
                                       : B.buildBitcast(S32, Part);
  if (IsHigh)
    return B.buildAnd(S32, Word, B.buildConstant(S32, -0x10000)).getReg(0);
  return B.buildShl(S32, Word, B.buildConstant(S32, 16)).getReg(0);
}

void Translator::translateExtension() {
  Value *V = I.getOperand(0), *Vector;
  uint64_t First = 0, Index;
  if (match(V, m_ExtractElt(m_Value(Vector), m_ConstantInt(Index))) &&
      Index < cast<FixedVectorType>(Vector->getType())->getNumElements()) {
    V = Vector;
    First = Index;
  }
  SmallVector<Register> Parts = split(GetReg(*V), V2S16), Floats;
  unsigned Count = I.getType()->getPrimitiveSizeInBits() / 32;
  for (unsigned N : seq(First, First + Count))
    Floats.push_back(extend(Parts[N / 2], N % 2));
  join(Floats);
}

void Translator::translate() {
  if (isa<FPExtInst>(I))
    return translateExtension();
  if (const auto *Atomic = dyn_cast<AtomicRMWInst>(&I))
    return translateAtomic(*Atomic);
  if (getIntrinsicID(I) == Intrinsic::amdgcn_fdot2_f32_bf16)
    return join(emit(S32, {getSource(0), getSource(1), getSource(2)}));

  bool IsTrans = ST.getInstrInfo()->isTRANS(Opcode);
  LLT PartTy = MRI.getType(GetReg(I)).isVector() && !IsTrans ? V2S16 : S16;
  // The sources of each instruction.
  SmallVector<SmallVector<Source, 3>> Sources;
  if (isa<FPTruncInst>(I)) {
    auto [Reg, Modifiers] = getSource(0);
    SmallVector<Register> Floats = split(Reg, S32);
    if (Floats.size() % 2 != 0)
      Floats.push_back(B.buildUndef(S32).getReg(0));
    for (unsigned N = 0; N != Floats.size(); N += 2)
      Sources.push_back({{Floats[N], Modifiers}, {Floats[N + 1], Modifiers}});
  } else {
    for (unsigned N : seq(I.getNumOperands() - isa<CallInst>(I))) {
      auto [Reg, Modifiers] = getSource(N);
      SmallVector<Register> Parts = split(Reg, PartTy);
      Sources.resize(Parts.size());
      for (auto [List, Part] : zip_equal(Sources, Parts))
        List.push_back({Part, Modifiers});
    }
  }

  SmallVector<Register> Results;
  for (ArrayRef<Source> List : Sources)
    Results.push_back(emit(PartTy, List));
  join(Results);
}

bool AMDGPU::translateBF16(const Instruction &I, MachineIRBuilder &B,
                           function_ref<Register(const Value &)> GetReg) {
  const GCNSubtarget &ST = B.getMF().getSubtarget<GCNSubtarget>();
  if (!hasBF16Instruction(I, ST))
    return false;
  Translator(I, getOpcode(I, ST), B, GetReg).translate();
  return true;
}
