//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "AMDGPUBF16Twins.h"
#include "AMDGPURegisterBankInfo.h"
#include "GCNSubtarget.h"
#include "llvm/CodeGen/GlobalISel/GenericMachineInstrs.h"
#include "llvm/CodeGen/GlobalISel/Utils.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"

using namespace llvm;

namespace {
/// An intrinsic has a row for each opcode that its twin may be selected to.
struct Twin {
  Intrinsic::ID ID, HalfID;
  unsigned Opcode, HalfOpcode;
};
} // end anonymous namespace

#define ROW(ID, HalfID, Opcode, HalfOpcode)                                    \
  {Intrinsic::amdgcn_##ID, Intrinsic::amdgcn_##HalfID, AMDGPU::Opcode,         \
   AMDGPU::HalfOpcode}

// The arguments are the parts of the names before and after the type.
#define TWIN(Head, Tail, OpHead, OpTail)                                       \
  ROW(Head##bf16##Tail, Head##f16##Tail, OpHead##BF16##OpTail,                 \
      OpHead##F16##OpTail)

#define DOT(Form)                                                              \
  ROW(fdot2_bf16_bf16, fdot2_f16_f16, V_DOT2_BF16_BF16_##Form,                 \
      V_DOT2_F16_F16_##Form)

#define WMMA(Result, HalfResult, OpResult, HalfOpResult, Form)                 \
  ROW(wmma_##Result##_16x16x32_bf16, wmma_##HalfResult##_16x16x32_f16,         \
      V_WMMA_##OpResult##_16X16X32_BF16_w32_##Form,                            \
      V_WMMA_##HalfOpResult##_16X16X32_F16_w32_##Form)

#define SWMMAC(Result, HalfResult, OpResult, HalfOpResult)                     \
  ROW(swmmac_##Result##_16x16x64_bf16, swmmac_##HalfResult##_16x16x64_f16,     \
      V_SWMMAC_##OpResult##_16X16X64_BF16_w32_twoaddr,                         \
      V_SWMMAC_##HalfOpResult##_16X16X64_F16_w32_twoaddr)

#define ATOMIC(Head, Tail)                                                     \
  {Intrinsic::not_intrinsic, Intrinsic::not_intrinsic,                         \
   AMDGPU::Head##_BF16##Tail, AMDGPU::Head##_F16##Tail}

#define MEMORY_ATOMIC(Kind, Form)                                              \
  ATOMIC(Kind##_ATOMIC_PK_ADD, Form), ATOMIC(Kind##_ATOMIC_PK_ADD, Form##_RTN)

static constexpr Twin Twins[] = {
    TWIN(cvt_scale_pk8_, _bf8, V_CVT_SCALE_PK8_, _BF8_e64),
    TWIN(cvt_scale_pk8_, _fp4, V_CVT_SCALE_PK8_, _FP4_e64),
    TWIN(cvt_scale_pk8_, _fp8, V_CVT_SCALE_PK8_, _FP8_e64),
    TWIN(cvt_scale_pk16_, _bf6, V_CVT_SCALE_PK16_, _BF6_e64),
    TWIN(cvt_scale_pk16_, _fp6, V_CVT_SCALE_PK16_, _FP6_e64),
    TWIN(cvt_scalef32_pk_, _bf8, V_CVT_SCALEF32_PK_, _BF8_e64),
    TWIN(cvt_scalef32_pk_, _fp4, V_CVT_SCALEF32_PK_, _FP4_e64),
    TWIN(cvt_scalef32_pk_, _fp8, V_CVT_SCALEF32_PK_, _FP8_e64),
    TWIN(cvt_scalef32_pk32_, _bf6, V_CVT_SCALEF32_PK32_, _BF6_e64),
    TWIN(cvt_scalef32_pk32_, _fp6, V_CVT_SCALEF32_PK32_, _FP6_e64),
    TWIN(cvt_scalef32_pk_bf8_, , V_CVT_SCALEF32_PK_BF8_, _e64),
    TWIN(cvt_scalef32_pk_fp4_, , V_CVT_SCALEF32_PK_FP4_, _e64),
    TWIN(cvt_scalef32_pk_fp8_, , V_CVT_SCALEF32_PK_FP8_, _e64),
    TWIN(cvt_scalef32_pk8_bf8_, , V_CVT_SCALEF32_PK8_BF8_, _e64),
    TWIN(cvt_scalef32_pk8_fp4_, , V_CVT_SCALEF32_PK8_FP4_, _e64),
    TWIN(cvt_scalef32_pk8_fp8_, , V_CVT_SCALEF32_PK8_FP8_, _e64),
    TWIN(cvt_scalef32_pk16_bf6_, , V_CVT_SCALEF32_PK16_BF6_, _e64),
    TWIN(cvt_scalef32_pk16_fp6_, , V_CVT_SCALEF32_PK16_FP6_, _e64),
    TWIN(cvt_scalef32_pk32_bf6_, , V_CVT_SCALEF32_PK32_BF6_, _e64),
    TWIN(cvt_scalef32_pk32_fp6_, , V_CVT_SCALEF32_PK32_FP6_, _e64),
    TWIN(cvt_scalef32_sr_bf8_, , V_CVT_SCALEF32_SR_BF8_, _e64),
    TWIN(cvt_scalef32_sr_fp8_, , V_CVT_SCALEF32_SR_FP8_, _e64),
    TWIN(cvt_scalef32_sr_pk_fp4_, , V_CVT_SCALEF32_SR_PK_FP4_, _e64),
    TWIN(cvt_scalef32_sr_pk8_bf8_, , V_CVT_SCALEF32_SR_PK8_BF8_, _e64),
    TWIN(cvt_scalef32_sr_pk8_fp4_, , V_CVT_SCALEF32_SR_PK8_FP4_, _e64),
    TWIN(cvt_scalef32_sr_pk8_fp8_, , V_CVT_SCALEF32_SR_PK8_FP8_, _e64),
    TWIN(cvt_scalef32_sr_pk16_bf6_, , V_CVT_SCALEF32_SR_PK16_BF6_, _e64),
    TWIN(cvt_scalef32_sr_pk16_fp6_, , V_CVT_SCALEF32_SR_PK16_FP6_, _e64),
    TWIN(cvt_scalef32_sr_pk32_bf6_, , V_CVT_SCALEF32_SR_PK32_BF6_, _e64),
    TWIN(cvt_scalef32_sr_pk32_fp6_, , V_CVT_SCALEF32_SR_PK32_FP6_, _e64),
    TWIN(cvt_sr_, _f32, V_CVT_SR_, _F32_e64),
    TWIN(cvt_sr_pk_, _f32, V_CVT_SR_PK_, _F32_e64),
    TWIN(mfma_f32_16x16x32_, , V_MFMA_F32_16X16X32_, _e64),
    TWIN(mfma_f32_16x16x32_, , V_MFMA_F32_16X16X32_, _vgprcd_e64),
    TWIN(mfma_f32_32x32x16_, , V_MFMA_F32_32X32X16_, _e64),
    TWIN(mfma_f32_32x32x16_, , V_MFMA_F32_32X32X16_, _mac_e64),
    TWIN(mfma_f32_32x32x16_, , V_MFMA_F32_32X32X16_, _mac_vgprcd_e64),
    TWIN(mfma_f32_32x32x16_, , V_MFMA_F32_32X32X16_, _vgprcd_e64),
    DOT(fake16_e64),
    DOT(t16_e64),
    WMMA(bf16, f16, BF16, F16, threeaddr),
    WMMA(bf16, f16, BF16, F16, twoaddr),
    WMMA(bf16f32, f32, BF16F32, F32, threeaddr),
    WMMA(bf16f32, f32, BF16F32, F32, twoaddr),
    WMMA(f32, f32, F32, F32, threeaddr),
    WMMA(f32, f32, F32, F32, twoaddr),
    SWMMAC(bf16, f16, BF16, F16),
    SWMMAC(bf16f32, f32, BF16F32, F32),
    SWMMAC(f32, f32, F32, F32),
    ATOMIC(DS_PK_ADD, ),
    ATOMIC(DS_PK_ADD_RTN, ),
    MEMORY_ATOMIC(BUFFER, _BOTHEN),
    MEMORY_ATOMIC(BUFFER, _IDXEN),
    MEMORY_ATOMIC(BUFFER, _OFFEN),
    MEMORY_ATOMIC(BUFFER, _OFFSET),
    MEMORY_ATOMIC(BUFFER, _VBUFFER_BOTHEN),
    MEMORY_ATOMIC(BUFFER, _VBUFFER_IDXEN),
    MEMORY_ATOMIC(BUFFER, _VBUFFER_OFFEN),
    MEMORY_ATOMIC(BUFFER, _VBUFFER_OFFSET),
    MEMORY_ATOMIC(FLAT, ),
    MEMORY_ATOMIC(FLAT, _SADDR),
    MEMORY_ATOMIC(GLOBAL, ),
    MEMORY_ATOMIC(GLOBAL, _SADDR),
};

static const Twin *findTwin(Intrinsic::ID ID) {
  const Twin *Row = find_if(Twins, [=](const Twin &T) { return T.ID == ID; });
  return Row == std::end(Twins) ? nullptr : Row;
}

bool AMDGPU::hasHalfTwin(const MachineInstr &MI) {
  if (const auto *Call = dyn_cast<GIntrinsic>(&MI))
    return findTwin(Call->getIntrinsicID());
  return (MI.getOpcode() == G_ATOMICRMW_FADD ||
          MI.getOpcode() == G_AMDGPU_BUFFER_ATOMIC_FADD) &&
         MI.hasOneMemOperand() && (MI.memoperands()[0]->getFlags() & MOBFloat);
}

/// Replaces \p Half by an instruction \p Opcode with the same operands.
static MachineInstr &rebuild(MachineInstr &Half, unsigned Opcode,
                             const SIInstrInfo &TII) {
  auto New = BuildMI(*Half.getParent(), Half, MIMetadata(Half), TII.get(Opcode))
                 .setMIFlags(Half.getFlags())
                 .cloneMemRefs(Half);
  assert(New->getNumExplicitOperands() == Half.getNumExplicitOperands());
  for (const MachineOperand &Op : Half.explicit_operands())
    New.add(Op);
  Half.eraseFromParent();
  return *New;
}

bool AMDGPU::selectAsHalfTwin(MachineInstr &MI, function_ref<bool()> Select) {
  MachineBasicBlock &MBB = *MI.getParent();
  MachineRegisterInfo &MRI = MBB.getParent()->getRegInfo();
  const GCNSubtarget &ST = MBB.getParent()->getSubtarget<GCNSubtarget>();
  const SIInstrInfo &TII = *ST.getInstrInfo();

  Intrinsic::ID ID = Intrinsic::not_intrinsic;
  if (auto *Call = dyn_cast<GIntrinsic>(&MI)) {
    ID = Call->getIntrinsicID();
    MI.getOperand(1).setIntrinsicID(findTwin(ID)->HalfID);
  }

  // The result of this product is narrower than that of its twin.
  Register Result = MI.getOperand(0).getReg();
  bool Narrows = ID == Intrinsic::amdgcn_wmma_bf16f32_16x16x32_bf16;
  Register Addend;
  if (Narrows || ID == Intrinsic::amdgcn_wmma_bf16_16x16x32_bf16)
    Addend = MI.getOperand(7).getReg();
  if (Narrows)
    MI.getOperand(0).setReg(MRI.cloneVirtualRegister(Addend));

  MachineInstrSpan Selected(MI, &MBB);
  if (!Select()) {
    if (ID != Intrinsic::not_intrinsic)
      MI.getOperand(1).setIntrinsicID(ID);
    MI.getOperand(0).setReg(Result);
    return false;
  }

  for (MachineInstr &Half : Selected) {
    const Twin *Row = find_if(Twins, [&](const Twin &T) {
      return T.ID == ID && T.HalfOpcode == Half.getOpcode();
    });
    if (Row == std::end(Twins))
      continue;
    MachineInstr &New = rebuild(Half, Row->Opcode, TII);
    if (Narrows)
      New.getOperand(0).setReg(Result);
    // The bits of an inline constant of half are not one of bf16.
    MachineOperand *Src2 = TII.getNamedOperand(New, OpName::src2);
    if (Addend && Src2->isImm() && !TII.isInlineConstant(*Src2))
      Src2->ChangeToRegister(Addend, /*isDef=*/false);
    return constrainSelectedInstRegOperands(New, TII, *ST.getRegisterInfo(),
                                            *ST.getRegBankInfo());
  }
  llvm_unreachable("an opcode of the twin has no row");
}
