//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The atomic operations, for every kind of memory.
///
//===----------------------------------------------------------------------===//

#include "Instructions/Access.h"
#include "Machine/SharedBytes.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Endian.h"

using namespace llvm;
using namespace llvm::amdgpu_run;

namespace {
struct Definition {
  /// Space-separated. In the names, "#" stands for each of the types. Each
  /// other name is from before gfx11, when "_x2" marked 64 bits.
  const char *Names;
  const char *Types;
  AtomicOperation::FunctionTy Function;
  bool HasExtra = false;
};
} // namespace

static uint64_t onFloats(const AtomicInputs &In,
                         double (*Function)(double, double)) {
  FloatMode Mode{In.Type};
  return Mode.encode(Function(Mode.decode(In.Old), Mode.decode(In.Data)));
}

/// Adds one float, or a pair of 16-bit ones.
static uint64_t addFloats(const AtomicInputs &In) {
  FloatMode Mode{In.Type};
  Mode.FlushInputs = Mode.FlushResults = In.Flushes && In.Type.isSingle();
  auto Add = [&](unsigned Shift) {
    return Mode.encode(Mode.add(Mode.decode(In.Old >> Shift & In.Type.mask()),
                                Mode.decode(In.Data >> Shift & In.Type.mask())))
           << Shift;
  };
  return In.Type.Bits == 16 ? Add(0) | Add(16) : Add(0);
}

static bool isSignedLess(const AtomicInputs &In) {
  return (In.Old ^ In.Type.signBit()) < (In.Data ^ In.Type.signBit());
}

#define ATOMIC(...)                                                            \
  [](const AtomicInputs &In) -> uint64_t { return __VA_ARGS__; }

static constexpr Definition Definitions[] = {
    {"swap swap_# wrxchg_# storexchg_#", "b32 b64", ATOMIC(In.Data)},
    {"cmpswap cmpswap_# cmpst_# cmpstore_#", "b32 b64",
     ATOMIC(In.Old == In.Extra ? In.Data : In.Old), true},
    {"add add_#", "u32 u64", ATOMIC(In.Old + In.Data)},
    {"sub sub_#", "u32 u64", ATOMIC(In.Old - In.Data)},
    {"rsub_#", "u32 u64", ATOMIC(In.Data - In.Old)},
    {"csub csub_# sub_clamp_#", "u32",
     ATOMIC(In.Old - std::min(In.Old, In.Data))},
    {"cond_sub_#", "u32",
     ATOMIC(In.Old >= In.Data ? In.Old - In.Data : In.Old)},
    {"inc inc_#", "u32 u64", ATOMIC(In.Old >= In.Data ? 0 : In.Old + 1)},
    {"dec dec_#", "u32 u64",
     ATOMIC(!In.Old || In.Old > In.Data ? In.Data : In.Old - 1)},
    {"umin min_#", "u32 u64", ATOMIC(std::min(In.Old, In.Data))},
    {"umax max_#", "u32 u64", ATOMIC(std::max(In.Old, In.Data))},
    {"smin min_#", "i32 i64", ATOMIC(isSignedLess(In) ? In.Old : In.Data)},
    {"smax max_#", "i32 i64", ATOMIC(isSignedLess(In) ? In.Data : In.Old)},
    {"and and_#", "b32 b64", ATOMIC(In.Old & In.Data)},
    {"or or_#", "b32 b64", ATOMIC(In.Old | In.Data)},
    {"xor xor_#", "b32 b64", ATOMIC(In.Old ^ In.Data)},
    {"mskor_#", "b32 b64", ATOMIC((In.Old & ~In.Data) | In.Extra), true},
    {"add_#", "f32 f64", addFloats},
    {"pk_add_#", "f16 bf16", addFloats},
    {"fmin min_# min_num_#", "f32 f64", ATOMIC(onFloats(In, minNumber))},
    {"fmax max_# max_num_#", "f32 f64", ATOMIC(onFloats(In, maxNumber))},
};

void AtomicOperation::forEach(
    function_ref<void(StringRef, const AtomicOperation &)> Define) {
  for (const Definition &D : Definitions) {
    for (StringRef TypeName : split(D.Types, ' ')) {
      AtomicOperation Op{D.Function, DataType::parse(TypeName).value_or(U32),
                         D.HasExtra};
      for (StringRef Name : split(D.Names, ' ')) {
        StringRef Width = Op.Type.Bits == 64 ? "_x2" : "";
        StringRef Suffix = Name.consume_back("#") ? TypeName : Width;
        Define((Name + Suffix).str(), Op);
      }
    }
  }
}

/// Replaces the contents of \p At by what \p Update makes of them, and gives
/// the old ones.
template <typename UpdateTy>
static uint64_t update(Wave &W, const Location &At, unsigned Bytes,
                       UpdateTy Update) {
  if (At.Space == Location::LDS) {
    uint8_t *Place = W.lds(At.Address, Bytes, AccessKind::Atomic);
    if (!Place)
      return 0;
    return Bytes == 8 ? updateShared<uint64_t>(Place, Update)
                      : updateShared<uint32_t>(Place, Update);
  }
  // Scratch interleaves the dwords of lanes, and no other thread has it.
  if (At.Space != Location::Global) {
    support::ulittle64_t Old(0);
    At.read(W, &Old, Bytes);
    support::ulittle64_t New(Update(Old));
    At.write(W, &New, Bytes);
    return Old;
  }

  // The end of a buffer may cut off one dword, or both.
  Bytes = std::min<unsigned>(Bytes, alignDown(At.Limit, 4));
  // An access out of bounds is reported as the read that comes first.
  if (!Bytes || !W.global(At.Address, Bytes, /*IsWrite=*/false))
    return 0;
  uint8_t *Place = W.global(At.Address, Bytes, /*IsWrite=*/true);
  if (!Place)
    return 0;
  return Bytes == 8 ? updateShared<uint64_t>(Place, Update)
                    : updateShared<uint32_t>(Place, Update);
}

void AtomicOperation::apply(Wave &W, const Location &At, const uint32_t *Data,
                            const uint32_t *Extra, uint32_t *Result) const {
  bool Wide = registers() == 2;
  unsigned Bytes = 4 * registers();
  if ((At.Space == Location::Scratch ? At.Offset : At.Address) % Bytes)
    return W.fail(FaultKind::Misaligned,
                  "misaligned atomic access of " + Twine(Bytes) + " bytes");
  auto Value = [&](const uint32_t *Reg) {
    return Make_64(Wide ? Reg[W.Size] : 0, Reg[0]);
  };

  uint64_t First = Value(Data), Second = HasExtra ? Value(Extra) : 0;
  bool Flushes = At.Space == Location::Global &&
                 (W.Target.Name == "gfx908" || W.Target.Name == "gfx90a");
  uint64_t Old = update(W, At, Bytes, [&](uint64_t Contents) {
    return Function({Type, Contents, First, Second, Flushes});
  });
  if (Result)
    Result[0] = Lo_32(Old);
  if (Result && Wide)
    Result[W.Size] = Hi_32(Old);
}
