//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
/// \file
/// Describes how a function uses a private array, whatever its declared type:
/// which bytes each access can reach, and which other arrays share pointers
/// with it.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_WAVEFORK_ARRAYS_AMDGPUARRAYGROUP_H
#define LLVM_LIB_TARGET_AMDGPU_WAVEFORK_ARRAYS_AMDGPUARRAYGROUP_H

#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Alignment.h"
#include <cstdint>
#include <optional>

namespace llvm {

class AllocaInst;
class DataLayout;
class GetElementPtrInst;
class Instruction;
class Type;
class Use;
class Value;

namespace AMDGPU {

/// The size in bytes of a register, and of a lane of a promoted group.
constexpr unsigned ArrayLaneSize = 4;

/// A byte offset: a constant plus any number of scaled variables.
struct ArrayOffset {
  struct Term {
    /// An integer, or a pointer. The latter stands for the variable offset that
    /// a phi or select has, or that a GEP has from its root, in units of Scale.
    Value *Var;
    int64_t Scale;
    /// The number of low bits of Var that are known to be zero.
    unsigned KnownZeros;
  };

  int64_t Const = 0;
  SmallVector<Term, 2> Terms;
  /// Whether the sum is only right modulo 2^32.
  bool Wraps = false;

  /// The largest number known to divide the variable part, or 0 without one.
  int64_t stride() const;

  /// Whether the position within a lane is known at compile time.
  bool movesByLanes() const { return stride() % ArrayLaneSize == 0; }

  /// The largest power of two, up to a lane, that divides the offset, given
  /// that an access at it claims the alignment \p Claimed. Pieces of this size
  /// never span two lanes.
  Align laneAlign(Align Claimed) const;
};

/// Whether the offset of \p GEP, which leads into a private array, may be a sum
/// that is only right modulo 2^32.
bool offsetMayWrap(const GetElementPtrInst &GEP);

/// A read or write of a fixed number of bytes.
struct ArrayAccess {
  Instruction *Inst;
  Value *Ptr;
  uint64_t Size;
  Align Alignment;
  bool IsWrite;
};

/// Why an array cannot live in registers.
struct ArrayObstacle {
  /// Identifies the kind of obstacle in optimization records.
  StringRef Name;
  /// Completes the sentence "... stays in scratch memory: ".
  StringRef Reason;
  /// The instruction to blame, if there is one.
  const Instruction *At = nullptr;
};

/// The allocas whose pointers meet in a phi, select or comparison, laid end to
/// end and viewed as a table of 32-bit lanes.
///
/// The rows are as long as possible such that no variable index moves an access
/// to another column. For an array of structs a row is thus one struct, and
/// without variable indices there is a single row. A variable index then has
/// only the lanes of one column to choose from.
class ArrayGroup {
public:
  /// Analyzes the group that contains \p Seed.
  explicit ArrayGroup(AllocaInst &Seed);

  /// If this is set, only arrays() and accesses() may be used, and they may be
  /// incomplete.
  const std::optional<ArrayObstacle> &obstacle() const { return Obstacle; }

  ArrayRef<AllocaInst *> arrays() const { return Arrays; }
  ArrayRef<ArrayAccess> accesses() const { return Accesses; }

  /// The users of the group's pointers that are not such pointers themselves.
  ArrayRef<Instruction *> users() const { return Users.getArrayRef(); }

  /// The allocas and all pointers derived from them.
  auto pointers() const { return make_first_range(Pointers); }
  bool contains(Value *Ptr) const { return Pointers.contains(Ptr); }

  /// The distance of \p Ptr from the start of the group.
  ArrayOffset offsetOf(Value *Ptr) const;

  /// The distance of \p Ptr from the alloca, phi or select that it derives
  /// from.
  const ArrayOffset &offsetFromRoot(Value *Ptr) const {
    return Pointers.find(Ptr)->second.Offset;
  }

  /// Whether an offset may wrap around the address space on its way.
  bool wraps() const { return Wraps; }

  uint64_t size() const { return Size; }
  uint64_t rowSize() const { return RowSize; }
  uint64_t numRows() const { return divideCeil(Size, RowSize); }

private:
  /// A pointer, relative to the alloca, phi or select that it derives from.
  struct Pointer {
    Value *Root;
    ArrayOffset Offset;
  };

  /// The offsets that a root can have: Const plus a multiple of Stride.
  struct Progression {
    int64_t Const;
    int64_t Stride;
  };

  void block(StringRef Name, StringRef Reason, const Instruction *At);
  void addRootOf(Value *Ptr, const Instruction &User);
  void addArray(AllocaInst &Array);
  void addPointer(Value &Ptr, Pointer Info);
  void visitPointer(Value &Ptr);
  void visitUse(Use &U);
  void visitGEP(GetElementPtrInst &GEP);
  void visitLoadOrStore(Use &U);
  void visitCall(Use &U);
  void solveMerges();
  void chooseRowSize();

  const DataLayout &DL;
  std::optional<ArrayObstacle> Obstacle;
  SmallVector<AllocaInst *, 2> Arrays;
  SmallVector<ArrayAccess> Accesses;
  SmallSetVector<Instruction *, 16> Users;
  MapVector<Value *, Pointer> Pointers;
  /// The phis and selects among the pointers.
  SmallVector<Instruction *> Merges;
  DenseMap<Value *, Progression> Roots;
  uint64_t Size = 0;
  uint64_t RowSize = 0;
  bool Wraps = false;
};

/// Replaces the arrays of \p Group with one alloca for each column. These are
/// only loaded and stored whole, and are appended to \p Columns.
void splitIntoColumns(const ArrayGroup &Group,
                      SmallVectorImpl<AllocaInst *> &Columns);

} // namespace AMDGPU
} // namespace llvm

#endif // LLVM_LIB_TARGET_AMDGPU_WAVEFORK_ARRAYS_AMDGPUARRAYGROUP_H
