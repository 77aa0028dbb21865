//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Finds out for many live ranges in a row whether any other register is free.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_CODEGEN_REASSIGNMENTCHECK_H
#define LLVM_LIB_CODEGEN_REASSIGNMENTCHECK_H

#include "AllocationOrder.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/CodeGen/LiveRegMatrix.h"
#include "llvm/CodeGen/MachineRegisterInfo.h"
#include "llvm/CodeGen/RegisterClassInfo.h"
#include "llvm/CodeGen/VirtRegMap.h"

namespace llvm {

/// In the search for a register to evict, the occupant of each register may be
/// tested against all other registers. The occupants are live at much the same
/// place, so the segment that stood in the way of one is tried first for the
/// next. The matrix must not change while this object lives.
class ReassignmentCheck {
  struct Obstacle {
    SlotIndex Start, Stop;
  };

  LiveRegMatrix &Matrix;
  const VirtRegMap &VRM;
  const RegisterClassInfo &RegClassInfo;
  const TargetRegisterInfo &TRI;
  /// For each register of a class, in allocation order.
  SmallDenseMap<const TargetRegisterClass *, SmallVector<Obstacle, 0>, 2>
      Obstacles;

  const LiveIntervalUnion &getUnion(MCRegUnit Unit) const {
    return Matrix.getLiveUnions()[static_cast<unsigned>(Unit)];
  }

  bool findObstacle(MCRegister Reg, SlotIndex Start, SlotIndex Stop,
                    Obstacle &Found) const {
    for (MCRegUnit Unit : TRI.regunits(Reg)) {
      auto I = getUnion(Unit).find(Start);
      if (I.valid() && I.start() < Stop) {
        Found = {I.start(), I.stop()};
        return true;
      }
    }
    return false;
  }

  bool isFree(const LiveInterval &LI, MCRegister Reg) const {
    for (MCRegUnit Unit : TRI.regunits(Reg))
      if (LiveIntervalUnion::Query(LI, getUnion(Unit)).checkInterference())
        return false;
    return true;
  }

  /// The target's hints may rule out the rest of the class.
  bool isAllowed(const LiveInterval &LI, MCRegister Reg) const {
    for (MCRegister Allowed :
         AllocationOrder::create(LI.reg(), VRM, RegClassInfo, &Matrix))
      if (Allowed == Reg)
        return true;
    return false;
  }

public:
  ReassignmentCheck(LiveRegMatrix &Matrix, const VirtRegMap &VRM,
                    const RegisterClassInfo &RegClassInfo)
      : Matrix(Matrix), VRM(VRM), RegClassInfo(RegClassInfo),
        TRI(VRM.getTargetRegInfo()) {}

  /// The same as RegAllocEvictionAdvisor::canReassign, for a non-empty \p LI.
  bool canMove(const LiveInterval &LI, MCRegister From) {
    // A write of some lanes starts a new segment, but leaves no gap.
    SlotIndex Start = LI.beginIndex(), Stop = Start;
    for (const LiveRange::Segment &S : LI) {
      if (S.start != Stop)
        break;
      Stop = S.end;
    }

    const TargetRegisterClass *RC = VRM.getRegInfo().getRegClass(LI.reg());
    ArrayRef<MCPhysReg> Order = RegClassInfo.getOrder(RC);
    SmallVectorImpl<Obstacle> &Known = Obstacles[RC];
    Known.resize(Order.size());
    for (auto [Reg, O] : zip_equal(Order, Known))
      if (!(O.Start && O.Start < Stop && Start < O.Stop) && Reg != From.id() &&
          !findObstacle(Reg, Start, Stop, O) && isFree(LI, Reg) &&
          isAllowed(LI, Reg))
        return true;
    return false;
  }
};

} // namespace llvm

#endif // LLVM_LIB_CODEGEN_REASSIGNMENTCHECK_H
