//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// ds_read2 and ds_write2 have offsets of only 8 bits. SILoadStoreOptimizer
/// adds a constant to the address of a pair that is out of reach, and chooses
/// it for each pair alone. This chooses the constants for all pairs of an
/// address.
///
//===----------------------------------------------------------------------===//

#include "GCNPeepholeContext.h"
#include "llvm/ADT/MapVector.h"

using namespace llvm;
using AMDGPU::OpName;

/// A shared base lives longer, so it serves a stretch of this many
/// instructions.
static constexpr unsigned Window = 512;

namespace {

/// A paired access, with its offsets in bytes from the common address.
struct Pair {
  MachineInstr *MI;
  /// The position in its block of the add that gave the access its base.
  unsigned AddIndex;
  int64_t Offsets[2];
  unsigned Unit;

  int64_t lowest() const { return std::min(Offsets[0], Offsets[1]); }
  bool isReachedFrom(int64_t Base) const {
    return all_of(Offsets, [&](int64_t Offset) {
      return (Offset - Base) % Unit == 0 && isUInt<8>((Offset - Base) / Unit);
    });
  }
};

/// The adds of constants to one address that only paired accesses use.
struct Group {
  SmallVector<MachineInstr *, 4> Adds;
  SmallVector<Pair, 8> Pairs;
};

} // end anonymous namespace

/// Returns the bytes for each step of the offsets, or 0 if \p MI is no pair.
static unsigned getOffsetUnit(const MachineInstr &MI) {
  switch (MI.getOpcode()) {
  case AMDGPU::DS_READ2_B32_gfx9:
  case AMDGPU::DS_WRITE2_B32_gfx9:
    return 4;
  case AMDGPU::DS_READ2_B64_gfx9:
  case AMDGPU::DS_WRITE2_B64_gfx9:
    return 8;
  case AMDGPU::DS_READ2ST64_B32_gfx9:
  case AMDGPU::DS_WRITE2ST64_B32_gfx9:
    return 4 * 64;
  case AMDGPU::DS_READ2ST64_B64_gfx9:
  case AMDGPU::DS_WRITE2ST64_B64_gfx9:
    return 8 * 64;
  default:
    return 0;
  }
}

static void addToGroup(Group &G, MachineInstr &Add, int64_t Constant,
                       GCNPeepholeContext &Ctx) {
  SmallVector<Pair, 8> Pairs;
  for (MachineOperand &MO :
       Ctx.MRI.use_nodbg_operands(Add.getOperand(0).getReg())) {
    MachineInstr &MI = *MO.getParent();
    unsigned Unit = getOffsetUnit(MI);
    if (!Unit || &MO != Ctx.TII.getNamedOperand(MI, OpName::addr))
      return;
    auto Offset = [&](OpName Name) {
      return Constant + Ctx.TII.getNamedImmOperand(MI, Name) * Unit;
    };
    Pairs.push_back({&MI,
                     static_cast<unsigned>(G.Adds.size()),
                     {Offset(OpName::offset0), Offset(OpName::offset1)},
                     Unit});
  }
  G.Adds.push_back(&Add);
  G.Pairs.append(Pairs);
}

/// Sets the base of \p Pairs to \p Address + \p Base.
static void rebase(ArrayRef<Pair> Pairs, RegWord Address, int64_t Base,
                   const Group &G, GCNPeepholeContext &Ctx) {
  unsigned First = G.Adds.size();
  for (const Pair &P : Pairs)
    First = std::min(First, P.AddIndex);
  MachineInstr &Place = *G.Adds[First];

  MachineOperand Copy = Ctx.copyToVGPR(Ctx.read(Address), Place);
  Register Sum = Copy.getReg();
  if (Base != 0) {
    Sum = Ctx.MRI.createVirtualRegister(&AMDGPU::VGPR_32RegClass);
    Ctx.build(Place, AMDGPU::V_ADD_U32_e32, Sum).addImm(Base).add(Copy);
  }

  for (const Pair &P : Pairs) {
    MachineOperand *Operand = Ctx.TII.getNamedOperand(*P.MI, OpName::addr);
    Operand->setReg(Sum);
    Operand->setIsKill(false);
    for (auto [Name, Offset] :
         zip_equal(std::array{OpName::offset0, OpName::offset1}, P.Offsets))
      Ctx.TII.getNamedOperand(*P.MI, Name)->setImm((Offset - Base) / P.Unit);
  }
}

static bool shareBases(RegWord Address, Group &G, GCNPeepholeContext &Ctx) {
  // Each base is as high as the lowest pair that is left allows.
  stable_sort(G.Pairs, [](const Pair &X, const Pair &Y) {
    return X.lowest() < Y.lowest();
  });
  SmallVector<std::pair<int64_t, SmallVector<Pair, 4>>, 4> Bases(1);
  for (const Pair &P : G.Pairs) {
    if (P.isReachedFrom(0)) {
      Bases.front().second.push_back(P);
      continue;
    }
    if (!P.isReachedFrom(Bases.back().first))
      Bases.push_back({P.lowest(), {}});
    Bases.back().second.push_back(P);
  }
  if (Bases.size() - 1 >= G.Adds.size())
    return false;

  for (const auto &[Base, Pairs] : Bases)
    if (!Pairs.empty())
      rebase(Pairs, Address, Base, G, Ctx);
  for (MachineInstr *Add : G.Adds)
    Ctx.discardIfUnused(Add->getOperand(0).getReg());
  return true;
}

bool AMDGPU::shareLDSBases(MachineBasicBlock &MBB, GCNPeepholeContext &Ctx) {
  MapVector<std::tuple<Register, unsigned, unsigned>, Group> Groups;
  unsigned Position = 0;
  for (MachineInstr &MI : MBB) {
    Position += !MI.isDebugInstr();
    if ((MI.getOpcode() != AMDGPU::V_ADD_U32_e64 &&
         MI.getOpcode() != AMDGPU::V_ADD_U32_e32) ||
        Ctx.TII.hasModifiersSet(MI, OpName::clamp))
      continue;
    for (unsigned I : {1, 2}) {
      std::optional<int32_t> Constant = Ctx.getConstant(MI.getOperand(I));
      RegWord Address = Ctx.trace(MI.getOperand(3 - I));
      if (Constant && isUInt<24>(*Constant) && Address &&
          !Ctx.isScalar(Address)) {
        addToGroup(Groups[{Address.Reg, Address.Channel, Position / Window}],
                   MI, *Constant, Ctx);
        break;
      }
    }
  }

  bool Changed = false;
  for (auto &[Key, G] : Groups)
    Changed |= shareBases({std::get<0>(Key), std::get<1>(Key)}, G, Ctx);
  return Changed;
}
