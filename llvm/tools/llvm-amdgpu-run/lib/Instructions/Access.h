//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// What the memory instructions have in common: locations, data formats, atomic
/// operations and buffer descriptors.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLVM_AMDGPU_RUN_INSTRUCTIONS_ACCESS_H
#define LLVM_TOOLS_LLVM_AMDGPU_RUN_INSTRUCTIONS_ACCESS_H

#include "Machine/Wave.h"
#include "llvm/ADT/STLFunctionalExtras.h"

namespace llvm::amdgpu_run {

/// The place that one lane accesses.
struct Location {
  enum SpaceTy : uint8_t { Global, LDS, Scratch };
  SpaceTy Space;
  /// For scratch, the base of the wave's interleaved memory.
  uint64_t Address;
  /// For scratch, the lane and its private address.
  unsigned Lane = 0;
  uint32_t Offset = 0;
  /// How many bytes a buffer has left. Loads past them give zero, and stores do
  /// nothing.
  uint32_t Limit = UINT32_MAX;
  /// What a write to LDS counts as when races are looked for.
  AccessKind Writes = AccessKind::Write;

  /// After a fault, reads give zero and writes do nothing.
  void read(Wave &W, void *Data, unsigned Bytes) const;
  void write(Wave &W, const void *Data, unsigned Bytes) const;
};

/// How the bytes of a load or store map to registers.
struct DataFormat {
  enum PartTy : uint8_t { Whole, LowHalf, HighHalf };
  unsigned Bytes = 4;
  bool Signed = false;
  PartTy Part = Whole;

  static constexpr unsigned MaxBytes = 64;

  /// Calls \p Define with each format and the end of its mnemonics, such as
  /// "dwordx2" or "d16_hi_u8".
  static void forEach(function_ref<void(StringRef, DataFormat)> Define);

  unsigned registers() const { return divideCeil(Bytes, 4); }
  /// Extends a loaded byte or word.
  uint32_t extend(uint32_t Raw) const {
    return Signed ? SignExtend32(Raw, 8 * Bytes) : Raw;
  }
  /// \p Data is a lane of the first register.
  /// @{
  void load(Wave &W, const Location &From, uint32_t *Data) const;
  void store(Wave &W, const Location &To, const uint32_t *Data) const;
  /// @}
};

struct AtomicInputs {
  DataType Type;
  uint64_t Old;
  uint64_t Data;
  /// The value to compare with, or the bits that mskor sets.
  uint64_t Extra;
  /// Whether the addition of floats flushes denormals.
  bool Flushes;
};

struct AtomicOperation {
  /// Gives the new contents.
  using FunctionTy = uint64_t (*)(const AtomicInputs &);
  FunctionTy Function;
  DataType Type;
  bool HasExtra;

  /// Calls \p Define with each operation and the end of its mnemonics, such as
  /// "add_u32" or "smin_x2".
  static void
  forEach(function_ref<void(StringRef, const AtomicOperation &)> Define);

  unsigned registers() const { return Type.Bits == 64 ? 2 : 1; }
  /// The pointers are lanes of registers. \p Result may be null.
  void apply(Wave &W, const Location &At, const uint32_t *Data,
             const uint32_t *Extra, uint32_t *Result) const;
};

struct BufferDescriptor {
  uint64_t Base = 0;
  uint64_t Records = 0;
  uint32_t Stride = 0;
  bool IsSwizzled = false;
  /// The format, and where each component of a typed load comes from.
  uint32_t LastWord = 0;

  BufferDescriptor(const Wave &W, const Operand &Op);
  /// Locates a byte of a buffer that is not swizzled. An access without an
  /// index is checked by its offset, whatever the stride.
  Location locate(std::optional<uint32_t> Index, uint64_t Offset) const;
};

/// Takes the modifiers that only concern caches. Tells whether they ask an
/// atomic operation for the old value.
bool takeCachePolicy(Instruction &I);

} // namespace llvm::amdgpu_run

#endif // LLVM_TOOLS_LLVM_AMDGPU_RUN_INSTRUCTIONS_ACCESS_H
