//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "AMDGPULegalizeOddTypes.h"
#include "SIRegisterInfo.h"
#include "llvm/CodeGen/GlobalISel/GenericMachineInstrs.h"
#include "llvm/CodeGen/GlobalISel/MachineIRBuilder.h"
#include "llvm/CodeGen/GlobalISel/Utils.h"

using namespace llvm;

static constexpr LLT S1 = LLT::scalar(1);
static constexpr LLT S32 = LLT::scalar(32);

/// The size of the widest register.
static constexpr unsigned MaxBits = 1024;

using Registers = SmallVector<Register, 8>;

bool AMDGPU::hasOddElements(LLT Ty) {
  return Ty.isVector() && !Ty.isPointerVector() &&
         !isPowerOf2_32(Ty.getScalarSizeInBits());
}

bool AMDGPU::isOddVectorInMemory(LLT Ty) {
  if (hasOddElements(Ty))
    return Ty.getScalarSizeInBits() % 32 != 0;
  unsigned Bits = Ty.getSizeInBits();
  bool FillsRegister =
      Bits % 32 == 0 && (Bits <= 384 || Bits == 512 || Bits == MaxBits);
  return Ty.isVector() && Ty.getScalarSizeInBits() < 8 && Bits > 32 &&
         !FillsRegister;
}

bool AMDGPU::isOddScalar(LLT Ty) {
  unsigned Bits = Ty.getSizeInBits();
  return Ty.isScalar() && Bits > 32 && Bits % 32 != 0 && Bits != 48;
}

/// Splits \p Val into parts of type \p PartTy, of which there may be just one.
static Registers splitInto(MachineIRBuilder &B, Register Val, LLT PartTy) {
  LLT Ty = B.getMRI()->getType(Val);
  if (Ty == PartTy)
    return {Val};
  Registers Parts;
  extractParts(Val, PartTy, Ty.getSizeInBits() / PartTy.getSizeInBits(), Parts,
               B, *B.getMRI());
  return Parts;
}

/// Splits a scalar into dwords, and fills the last with \p ExtOpc.
static Registers splitIntoDwords(MachineIRBuilder &B, Register Val,
                                 unsigned ExtOpc) {
  unsigned Bits = B.getMRI()->getType(Val).getSizeInBits();
  if (Bits % 32 != 0)
    Val =
        B.buildInstr(ExtOpc, {LLT::scalar(alignTo(Bits, 32))}, {Val}).getReg(0);
  return splitInto(B, Val, S32);
}

/// Joins \p Dwords to a scalar.
static Register joinDwords(MachineIRBuilder &B, ArrayRef<Register> Dwords) {
  if (Dwords.size() == 1)
    return Dwords[0];
  return B.buildMergeValues(LLT::scalar(32 * Dwords.size()), Dwords).getReg(0);
}

/// Returns the dwords that hold \p Elts with no gaps between them.
static Registers pack(MachineIRBuilder &B, ArrayRef<Register> Elts) {
  unsigned EltBits = B.getMRI()->getType(Elts[0]).getSizeInBits();
  Registers Dwords(divideCeil(EltBits * Elts.size(), 32));
  auto Add = [&](unsigned Index, Register Bits) {
    Register &Dword = Dwords[Index];
    Dword = Dword ? B.buildOr(S32, Dword, Bits).getReg(0) : Bits;
  };

  for (auto [I, Elt] : enumerate(Elts)) {
    unsigned Pos = I * EltBits;
    unsigned End = Pos + EltBits;
    unsigned Shift = Pos % 32;
    for (Register Part : splitIntoDwords(B, Elt, TargetOpcode::G_ZEXT)) {
      Add(Pos / 32,
          Shift ? B.buildShl(S32, Part, B.buildConstant(S32, Shift)).getReg(0)
                : Part);
      if (Shift && Pos - Shift + 32 < End)
        Add(Pos / 32 + 1,
            B.buildLShr(S32, Part, B.buildConstant(S32, 32 - Shift)).getReg(0));
      Pos += 32;
    }
  }
  return Dwords;
}

/// Defines the scalar \p Dst as the bits of \p Dwords from bit \p Pos on.
static Register unpack(MachineIRBuilder &B, const DstOp &Dst,
                       ArrayRef<Register> Dwords, unsigned Pos) {
  unsigned End = Pos + Dst.getLLTTy(*B.getMRI()).getSizeInBits();
  unsigned Shift = Pos % 32;
  Registers Parts;
  for (; Pos < End; Pos += 32) {
    Register Part = Dwords[Pos / 32];
    if (Shift) {
      auto Amount = B.buildConstant(S32, Shift);
      Part = Pos - Shift + 32 < End
                 ? B.buildInstr(TargetOpcode::G_FSHR, {S32},
                                {Dwords[Pos / 32 + 1], Part, Amount})
                       .getReg(0)
                 : B.buildLShr(S32, Part, Amount).getReg(0);
    }
    Parts.push_back(Part);
  }
  return B.buildAnyExtOrTrunc(Dst, joinDwords(B, Parts)).getReg(0);
}

/// Defines the vector \p Dst as the bits of \p Dwords.
static void unpackVector(MachineIRBuilder &B, Register Dst,
                         ArrayRef<Register> Dwords) {
  LLT Ty = B.getMRI()->getType(Dst), EltTy = Ty.getElementType();
  Registers Elts;
  for (unsigned I = 0, E = Ty.getNumElements(); I != E; ++I)
    Elts.push_back(unpack(B, EltTy, Dwords, I * EltTy.getSizeInBits()));
  B.buildBuildVector(Dst, Elts);
}

void AMDGPU::legalizeOddBitcast(MachineInstr &MI, MachineIRBuilder &B) {
  auto [Dst, DstTy, Src, SrcTy] = MI.getFirst2RegLLTs();
  Registers Dwords = pack(B, splitInto(B, Src, SrcTy.getScalarType()));
  if (DstTy.isVector())
    unpackVector(B, Dst, Dwords);
  else
    unpack(B, Dst, Dwords, 0);
  MI.eraseFromParent();
}

bool AMDGPU::legalizeOddExtension(MachineInstr &MI, MachineIRBuilder &B) {
  const MachineRegisterInfo &MRI = *B.getMRI();
  SmallVector<MachineInstr *> Replaced = {&MI};
  for (unsigned I = 0; I != Replaced.size(); ++I) {
    if (isa<GTrunc>(Replaced[I]))
      continue;
    Register Result = Replaced[I]->getOperand(0).getReg();
    for (MachineInstr &User : MRI.use_nodbg_instructions(Result)) {
      if (!isa<GTrunc>(User) &&
          !(User.isCopy() && User.getOperand(0).getReg().isVirtual()))
        return false;
      Replaced.push_back(&User);
    }
  }
  Register Src = MI.getOperand(1).getReg();
  for (MachineInstr *Each : reverse(Replaced)) {
    B.setInstrAndDebugLoc(*Each);
    if (isa<GTrunc>(Each))
      B.buildExtOrTrunc(MI.getOpcode(), Each->getOperand(0).getReg(), Src);
    Each->eraseFromParent();
  }
  return true;
}

bool AMDGPU::isOddTruncation(LLT DstTy, LLT SrcTy) {
  unsigned DstBits = DstTy.getSizeInBits();
  unsigned SrcBits = SrcTy.getSizeInBits();
  return DstTy.isScalar() && DstBits > 64 && DstBits % 64 == 32 &&
         SrcBits % 32 == 0 && !SIRegisterInfo::getSGPRClassForBitWidth(SrcBits);
}

void AMDGPU::legalizeOddTruncation(MachineInstr &MI, MachineIRBuilder &B) {
  auto [Dst, DstTy, Src, SrcTy] = MI.getFirst2RegLLTs();
  const MachineRegisterInfo &MRI = *B.getMRI();
  // An unmerge of Src itself would be combined to this truncation again.
  auto *Merge = getOpcodeDef<GMerge>(Src, MRI);
  if (!Merge || MRI.getType(Merge->getSourceReg(0)).getSizeInBits() % 32 != 0)
    return;
  Registers Dwords;
  for (const MachineOperand &Part : Merge->uses())
    Dwords.append(splitInto(B, Part.getReg(), S32));
  Dwords.truncate(DstTy.getSizeInBits() / 32);
  B.buildMergeValues(Dst, Dwords);
  MI.eraseFromParent();
}

/// Accesses a vector that no register holds as several integers.
static void accessInPieces(GLoadStore &Access, MachineIRBuilder &B) {
  auto [Val, Ty, Ptr, PtrTy] = Access.getFirst2RegLLTs();
  LLT EltTy = Ty.getElementType();
  Registers Dwords;
  if (isa<GStore>(Access))
    Dwords = pack(B, splitInto(B, Val, EltTy));

  unsigned Bits = Ty.getSizeInBits();
  for (unsigned Pos = 0; Pos < Bits; Pos += MaxBits) {
    LLT PieceTy = LLT::scalar(std::min(MaxBits, Bits - Pos));
    MachineMemOperand *MMO =
        B.getMF().getMachineMemOperand(&Access.getMMO(), Pos / 8, PieceTy);
    Register Address;
    B.materializeObjectPtrOffset(Address, Ptr,
                                 LLT::scalar(PtrTy.getSizeInBits()), Pos / 8);
    if (isa<GStore>(Access)) {
      auto Piece =
          ArrayRef(Dwords).drop_front(Pos / 32).take_front(MaxBits / 32);
      B.buildStore(B.buildAnyExtOrTrunc(PieceTy, joinDwords(B, Piece)), Address,
                   *MMO);
    } else {
      Register Piece = B.buildLoad(PieceTy, Address, *MMO).getReg(0);
      Dwords.append(splitIntoDwords(B, Piece, TargetOpcode::G_ANYEXT));
    }
  }

  if (isa<GLoad>(Access))
    unpackVector(B, Val, Dwords);
  Access.eraseFromParent();
}

void AMDGPU::legalizeOddVectorAccess(MachineInstr &MI, MachineIRBuilder &B) {
  auto &Access = cast<GLoadStore>(MI);
  Register Val = Access.getReg(0);
  LLT IntTy = LLT::scalar(B.getMRI()->getType(Val).getSizeInBits());
  if (IntTy.getSizeInBits() > MaxBits)
    return accessInPieces(Access, B);

  MachineMemOperand *MMO =
      B.getMF().getMachineMemOperand(&Access.getMMO(), 0, IntTy);
  if (isa<GStore>(MI))
    B.buildStore(B.buildBitcast(IntTy, Val), Access.getPointerReg(), *MMO);
  else
    B.buildBitcast(Val, B.buildLoad(IntTy, Access.getPointerReg(), *MMO));
  MI.eraseFromParent();
}

void AMDGPU::legalizeOddScalarAccess(MachineInstr &MI, MachineIRBuilder &B) {
  auto &Access = cast<GLoadStore>(MI);
  Register Val = Access.getReg(0);
  Register Ptr = Access.getPointerReg();
  LLT PtrTy = B.getMRI()->getType(Ptr);
  unsigned Bits = Access.getMMO().getMemoryType().getSizeInBits();
  unsigned NumDwords = Bits / 32;
  LLT HeadTy = LLT::scalar(32 * NumDwords);

  MachineFunction &MF = B.getMF();
  MachineMemOperand *HeadMMO =
      MF.getMachineMemOperand(&Access.getMMO(), 0, HeadTy);
  MachineMemOperand *TailMMO = MF.getMachineMemOperand(
      &Access.getMMO(), 4 * NumDwords, LLT::scalar(alignTo(Bits % 32, 8)));
  auto TailPtr = B.buildObjectPtrOffset(
      PtrTy, Ptr,
      B.buildConstant(LLT::scalar(PtrTy.getSizeInBits()), 4 * NumDwords));

  if (isa<GStore>(MI)) {
    Registers Dwords = splitIntoDwords(B, Val, TargetOpcode::G_ANYEXT);
    B.buildStore(joinDwords(B, ArrayRef(Dwords).take_front(NumDwords)), Ptr,
                 *HeadMMO);
    // Loads rely on zeros in the rest of the last byte.
    Register Tail = Dwords[NumDwords];
    if (Bits % 8 != 0)
      Tail = B.buildZExtInReg(S32, Tail, Bits % 32).getReg(0);
    B.buildStore(Tail, TailPtr, *TailMMO);
  } else {
    Registers Dwords =
        splitInto(B, B.buildLoad(HeadTy, Ptr, *HeadMMO).getReg(0), S32);
    Dwords.push_back(B.buildLoad(S32, TailPtr, *TailMMO).getReg(0));
    B.buildAnyExtOrTrunc(Val, joinDwords(B, Dwords));
  }
  MI.eraseFromParent();
}

void AMDGPU::legalizeIndexingWithSelects(MachineInstr &MI,
                                         MachineIRBuilder &B) {
  const MachineRegisterInfo &MRI = *B.getMRI();
  auto [Dst, DstTy, Vec, VecTy] = MI.getFirst2RegLLTs();
  LLT EltTy = VecTy.getElementType();
  Register Index = MI.getOperand(MI.getNumOperands() - 1).getReg();
  auto ConstIndex = getIConstantVRegValWithLookThrough(Index, MRI);
  auto Choose = [&](unsigned I, Register IfIndexed, Register Otherwise) {
    if (ConstIndex)
      return ConstIndex->Value == I ? IfIndexed : Otherwise;
    auto IsIndexed = B.buildICmp(CmpInst::ICMP_EQ, S1, Index,
                                 B.buildConstant(MRI.getType(Index), I));
    return B.buildSelect(EltTy, IsIndexed, IfIndexed, Otherwise).getReg(0);
  };

  Registers Elts = splitInto(B, Vec, EltTy);
  if (auto *Insert = dyn_cast<GInsertVectorElement>(&MI)) {
    for (auto [I, Elt] : enumerate(Elts))
      Elt = Choose(I, Insert->getElementReg(), Elt);
    B.buildBuildVector(Dst, Elts);
  } else {
    Register Res = Elts[0];
    for (unsigned I = 1, E = Elts.size(); I != E; ++I)
      Res = Choose(I, Elts[I], Res);
    B.buildCopy(Dst, Res);
  }
  MI.eraseFromParent();
}
