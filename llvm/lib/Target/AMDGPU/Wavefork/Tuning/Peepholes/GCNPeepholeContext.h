//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The peepholes of GCNSSAPeephole, and the queries and edits that they share.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_WAVEFORK_TUNING_PEEPHOLES_GCNPEEPHOLECONTEXT_H
#define LLVM_LIB_TARGET_AMDGPU_WAVEFORK_TUNING_PEEPHOLES_GCNPEEPHOLECONTEXT_H

#include "GCNSubtarget.h"
#include "MCTargetDesc/AMDGPUMCTargetDesc.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/CodeGen/MachineInstrBuilder.h"

namespace llvm {

/// 32 bits of a virtual register.
struct RegWord {
  Register Reg;
  unsigned Channel = 0;

  explicit operator bool() const { return Reg.isValid(); }
  bool operator==(const RegWord &Other) const {
    return Reg == Other.Reg && Channel == Other.Channel;
  }
};

class GCNPeepholeContext {
public:
  explicit GCNPeepholeContext(MachineFunction &MF);

  /// Word \p Index of \p MO, traced back through copies and sequences. Empty if
  /// the operand is not made of words of a virtual register.
  RegWord trace(const MachineOperand &MO, unsigned Index = 0) const;

  /// The instruction that defines all of \p Word and nothing else, or null.
  MachineInstr *getDef(RegWord Word) const;

  /// The instruction that defines \p MO, if it is in the same block and has no
  /// other user.
  MachineInstr *getOwnDef(const MachineOperand &MO) const;

  std::optional<int32_t> getConstant(RegWord Word) const;
  std::optional<int32_t> getConstant(const MachineOperand &MO) const;

  bool isScalar(RegWord Word) const { return TRI.isSGPRReg(MRI, Word.Reg); }

  /// An operand that reads \p Word.
  MachineOperand read(RegWord Word);

  /// An operand that reads \p Lo and the word after it.
  MachineOperand readPair(RegWord Lo);

  /// An operand that reads \p Lo and \p Hi, if they are an aligned SGPR pair.
  std::optional<MachineOperand> readScalarPair(RegWord Lo, RegWord Hi);

  static bool hasDeadSCC(const MachineInstr &MI) {
    return MI.registerDefIsDead(AMDGPU::SCC, /*TRI=*/nullptr);
  }

  /// Whether \p MO has the same value at all later places.
  static bool canReuse(const MachineOperand &MO) {
    return MO.isImm() || (MO.isReg() && MO.getReg().isVirtual());
  }

  /// \p MO, to be used again at a later place.
  MachineOperand reuse(const MachineOperand &MO);

  /// A new VGPR with the value of \p MO, which is set before \p Place.
  MachineOperand copyToVGPR(const MachineOperand &MO, MachineInstr &Place);

  /// Makes \p MO read the register of \p New, if its instruction can.
  bool replaceIfLegal(MachineOperand &MO, const MachineOperand &New);

  /// Whether the VOP3 instruction \p Opcode can read all of \p Sources.
  bool fitsConstantBus(unsigned Opcode, ArrayRef<MachineOperand> Sources) const;

  MachineInstrBuilder build(MachineInstr &Place, unsigned Opcode) const {
    return BuildMI(*Place.getParent(), Place, Place.getDebugLoc(),
                   TII.get(Opcode));
  }
  MachineInstrBuilder build(MachineInstr &Place, unsigned Opcode,
                            Register Dst) const {
    return build(Place, Opcode).addDef(Dst);
  }

  /// Takes the operands off \p MI, and off whatever only it needed. The
  /// instructions stay in their blocks, so that a walk can go on.
  void discard(MachineInstr &MI);

  /// Discards the definition of \p Reg if nothing uses it.
  void discardIfUnused(Register Reg);

  bool isDiscarded(MachineInstr &MI) const { return MI.getNumOperands() == 0; }
  void eraseDiscarded();

  const GCNSubtarget &ST;
  const SIInstrInfo &TII;
  const SIRegisterInfo &TRI;
  MachineRegisterInfo &MRI;

private:
  RegWord getWord(const MachineOperand &MO, unsigned Index) const;
  MachineOperand read(Register Reg, unsigned SubReg);

  DenseSet<Register> WithoutKills;
  SmallVector<MachineInstr *> Discarded;
};

namespace AMDGPU {

// Each of these returns whether it changed the code.

/// Tests a uniform condition without the arithmetic on its 0 or 1.
bool simplifyScalarBoolean(MachineInstr &MI, GCNPeepholeContext &Ctx);

/// Drops extensions that a 24-bit product ignores, and forms s_abs_i32.
bool simplifyIdiom(MachineInstr &MI, GCNPeepholeContext &Ctx);

/// Adds an extended and scaled index to a 64-bit base with one instruction.
bool formScaledAdd(MachineInstr &MI, GCNPeepholeContext &Ctx);

/// Reads parts of SGPR tuples in place of their copies in VGPRs.
bool readScalarSources(MachineInstr &MI, GCNPeepholeContext &Ctx);

/// Puts a constant in an SGPR if all its users can read it there.
bool moveConstantToSGPR(MachineInstr &MI, GCNPeepholeContext &Ctx);

/// Sets VGPRs to a constant without the way through SGPRs.
bool moveConstantToVGPRs(MachineInstr &MI, GCNPeepholeContext &Ctx);

/// Joins integer operations into one with three operands.
bool formThreeOperandOp(MachineInstr &MI, GCNPeepholeContext &Ctx);

/// Lets an operation on two floats pick them from the pair that they are in.
bool selectPackedFloats(MachineInstr &MI, GCNPeepholeContext &Ctx);

/// Gives the paired LDS accesses of an array as few bases as reach them all.
bool shareLDSBases(MachineBasicBlock &MBB, GCNPeepholeContext &Ctx);

/// Lets data that is only loaded and stored be in AGPRs, if it fills the VGPRs.
bool allowAGPRsForCopiedData(MachineBasicBlock &MBB, GCNPeepholeContext &Ctx);

} // end namespace AMDGPU
} // end namespace llvm

#endif // LLVM_LIB_TARGET_AMDGPU_WAVEFORK_TUNING_PEEPHOLES_GCNPEEPHOLECONTEXT_H
