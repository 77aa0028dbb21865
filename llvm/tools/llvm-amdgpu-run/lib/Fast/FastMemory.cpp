//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Loads and stores whose active lanes all lie in one block of the host's
/// memory: an allocation, LDS, or the scratch that a wave has touched.
///
//===----------------------------------------------------------------------===//

#include "Fast/FastPaths.h"
#include "Instructions/Addressing.h"
#include "llvm/ADT/StringMap.h"

using namespace llvm;
using namespace llvm::amdgpu_run;

namespace {
struct Transfer {
  Addressing Address{Segment::Global};
  DataFormat Format;
  /// An LDS instruction may move two values, each with its own offset.
  struct Piece {
    uint16_t Reg;
    uint32_t Offset;
  };
  SmallVector<Piece, 2> Pieces;
  uint32_t ModeMask = 0;
  Action General;
};

/// The offset of each lane into a block of memory.
struct Offsets {
  alignas(64) uint32_t Of[MaxLanes];
  /// How far apart the dwords of one lane lie.
  size_t WordStride = 4;
};
} // namespace

/// Tells whether no active lane has an offset
/// above \p Most. \p Offset gives a lane's offset in 64 bits.
template <typename OffsetTy>
LLVM_ATTRIBUTE_ALWAYS_INLINE static bool
findOffsets(const Wave &W, Offsets &At, uint32_t Most, OffsetTy Offset) {
  uint32_t Outside = 0;
  for (unsigned First = 0; First != W.Size; First += RunLength) {
    uint32_t Active = W.SGPRs[EXEC + First / RunLength];
    VECTORIZE
    for (size_t Lane = 0; Lane != RunLength; ++Lane) {
      uint64_t Own = Offset(First + Lane);
      bool IsActive = Active & 1u << Lane;
      Outside |= IsActive & (Own > Most);
      At.Of[First + Lane] = IsActive ? Own : 0;
    }
  }
  return !Outside;
}

/// Whether all lanes are active, and each follows the last by one dword.
LLVM_ATTRIBUTE_ALWAYS_INLINE static bool isOneRow(const Wave &W,
                                                  const Offsets &At) {
  uint32_t Gaps = 0;
  for (unsigned First = 0; First != W.Size; First += RunLength) {
    Gaps |= ~W.SGPRs[EXEC + First / RunLength];
    VECTORIZE
    for (unsigned Lane = 0; Lane != RunLength; ++Lane)
      Gaps |= At.Of[First + Lane] - At.Of[0] - 4 * (First + Lane);
  }
  return !Gaps;
}

/// Moves \p Words dwords for each lane. The host makes one access of them, as
/// another thread may rely on that.
template <bool IsLoad, unsigned Words>
LLVM_ATTRIBUTE_ALWAYS_INLINE static void
moveWhole(Wave &W, uint8_t *Block, const Offsets &At, uint32_t *Data) {
  typedef uint32_t Vector
      __attribute__((vector_size(4 * Words), aligned(1), may_alias));
  size_t Size = W.Size;
  for (unsigned Lane : W.activeLanes()) {
    volatile Vector *Place = reinterpret_cast<Vector *>(Block + At.Of[Lane]);
    Vector Value = IsLoad ? Vector(*Place) : Vector();
    for (unsigned N = 0; N != Words; ++N) {
      if (IsLoad)
        Data[N * Size + Lane] = Value[N];
      else
        Value[N] = Data[N * Size + Lane];
    }
    if (!IsLoad)
      *Place = Value;
  }
}

template <bool IsLoad, typename T>
LLVM_ATTRIBUTE_ALWAYS_INLINE static void
moveEach(Wave &W, uint8_t *Block, const Offsets &At, uint32_t *Data) {
  for (unsigned Lane : W.activeLanes()) {
    T Value = Data[Lane];
    if (IsLoad) {
      std::memcpy(&Value, Block + At.Of[Lane], sizeof(T));
      Data[Lane] = std::common_type_t<T, int>(Value);
    } else {
      std::memcpy(Block + At.Of[Lane], &Value, sizeof(T));
    }
  }
}

template <bool IsLoad>
LLVM_ATTRIBUTE_ALWAYS_INLINE static void
move(Wave &W, uint8_t *Block, const Offsets &At, const DataFormat &Format,
     uint32_t *Data) {
  if (Format.Bytes == 1)
    return Format.Signed ? moveEach<IsLoad, int8_t>(W, Block, At, Data)
                         : moveEach<IsLoad, uint8_t>(W, Block, At, Data);
  if (Format.Bytes == 2)
    return Format.Signed ? moveEach<IsLoad, int16_t>(W, Block, At, Data)
                         : moveEach<IsLoad, uint16_t>(W, Block, At, Data);
  if (Format.Bytes == 8 && At.WordStride == 4)
    return moveWhole<IsLoad, 2>(W, Block, At, Data);
  if (Format.Bytes == 16 && At.WordStride == 4)
    return moveWhole<IsLoad, 4>(W, Block, At, Data);
  bool IsRow = isOneRow(W, At);
  for (unsigned N = 0; N != Format.registers(); ++N) {
    if (!IsRow)
      moveEach<IsLoad, uint32_t>(W, Block, At, Data);
    for (size_t Lane = 0; IsRow && Lane != W.Size; Lane += RunLength) {
      void *Row = Block + At.Of[Lane], *Lanes = Data + Lane;
      std::memcpy(IsLoad ? Lanes : Row, IsLoad ? Row : Lanes, 4 * RunLength);
    }
    Block += At.WordStride;
    Data += W.Size;
  }
}

/// These give the block, or null if the general action must do the access.
/// @{
LLVM_ATTRIBUTE_ALWAYS_INLINE static uint8_t *
findGlobal(const Transfer &T, Wave &W, bool IsLoad, Offsets &At) {
  const Addressing &From = T.Address;
  const uint32_t *Low = W.namedVGPR(From.Vector.Reg), *High = Low + W.Size;
  bool IsWide = From.Vector.Count == 2;
  uint64_t Base = (IsWide ? 0 : W.pair(From.Scalar.Reg)) + From.Offset;
  uint64_t Sign = W.Target.IsGFX125 ? 1u << 31 : 0;
  unsigned Shift = countr_zero(From.Scale);
  auto Wide = [&](size_t Lane) {
    return Base + Make_64(High[Lane], Low[Lane]);
  };
  auto Narrow = [&](size_t Lane) {
    return Base + (((Low[Lane] ^ Sign) - Sign) << Shift);
  };
  unsigned First = countr_zero(W.exec());
  if (IsWide && High[First] == Hi_32(PrivateAperture))
    return nullptr;
  Allocation *A = W.Group.Global.nearest(IsWide ? Wide(First) : Narrow(First));
  if (!A || A->Bytes.size() < T.Format.Bytes || (!IsLoad && A->WritableFrom))
    return nullptr;
  Base -= A->Address;
  uint32_t Most =
      std::min<uint64_t>(A->Bytes.size() - T.Format.Bytes, UINT32_MAX);
  W.Group.MadeProgress |= !IsLoad;
  return (IsWide ? findOffsets(W, At, Most, Wide)
                 : findOffsets(W, At, Most, Narrow))
             ? A->Bytes.data()
             : nullptr;
}

LLVM_ATTRIBUTE_ALWAYS_INLINE static uint8_t *findScratch(const Transfer &T,
                                                         Wave &W, Offsets &At) {
  const Addressing &From = T.Address;
  uint64_t Start = W.pair(FlatScratch), Base = From.Offset;
  if (From.Kind == Segment::Buffer) {
    BufferDescriptor Buffer(W, From.Descriptor);
    Start = Buffer.IsSwizzled ? Buffer.Base + W.read(From.Scalar, 32) : 0;
  } else {
    Base += W.read(From.Scalar, 32);
  }
  Start -= W.scratchBase();
  MutableArrayRef<uint8_t> Block = W.touchedScratch();
  At.WordStride = size_t(4) * W.Size;
  uint64_t Span = (T.Format.registers() - 1) * At.WordStride + 4;
  if (Start > Block.size() || Block.size() - Start < Span)
    return nullptr;
  const uint32_t *Lanes =
      W.namedVGPR(From.Vector.isVector() ? From.Vector.Reg : 0);
  uint32_t Used = From.Vector.isVector() ? ~0u : 0;
  uint64_t Unaligned = std::min(T.Format.Bytes, 4u) - 1;
  unsigned Shift = countr_zero(W.Size);
  // The upper half of a flat address must name the private aperture.
  bool IsFlat = From.Kind == Segment::Flat;
  const uint32_t *Upper = IsFlat ? Lanes + W.Size : Lanes;
  auto Interleaved = [&](size_t Lane) {
    uint64_t Private = Base + (Lanes[Lane] & Used);
    uint64_t Offset =
        ((Private & ~uint64_t(3)) << Shift) + 4 * Lane + Private % 4;
    bool IsElsewhere = IsFlat & (Upper[Lane] != Hi_32(PrivateAperture));
    return (IsElsewhere | bool(Private & Unaligned)) ? UINT64_MAX : Offset;
  };
  return findOffsets(W, At, Block.size() - Start - Span, Interleaved)
             ? Block.data() + Start
             : nullptr;
}
/// @}

namespace {
template <bool IsLoad> struct VectorTransfer {
  static void run(const Transfer &T, Wave &W) {
    if (!W.exec())
      return;
    Offsets At;
    if (W.Mode & T.ModeMask)
      return T.General(W);
    Segment Kind = T.Address.Kind;
    uint8_t *Block =
        Kind <= Segment::Flat ? findGlobal(T, W, IsLoad, At) : nullptr;
    if (!Block && Kind != Segment::Global &&
        (Kind != Segment::Flat || !W.Target.IsGFX125))
      Block = findScratch(T, W, At);
    if (!Block)
      return T.General(W);
    std::atomic_thread_fence(std::memory_order_acq_rel);
    move<IsLoad>(W, Block, At, T.Format, W.namedVGPR(T.Pieces[0].Reg));
  }
};

template <bool IsLoad> struct LDSTransfer {
  static void run(const Transfer &T, Wave &W) {
    std::vector<uint8_t> &Block = W.Group.LDS;
    if (W.Mode & T.ModeMask || W.Group.Races || Block.size() < T.Format.Bytes)
      return T.General(W);
    Offsets At[2];
    const uint32_t *Bases = W.namedVGPR(T.Address.Vector.Reg);
    for (size_t N = 0; N != T.Pieces.size(); ++N) {
      uint32_t Offset = T.Pieces[N].Offset;
      if (!findOffsets(W, At[N], Block.size() - T.Format.Bytes,
                       [&](size_t Lane) { return Bases[Lane] + Offset; }))
        return T.General(W);
    }
    for (size_t N = 0; N != T.Pieces.size(); ++N)
      move<IsLoad>(W, Block.data(), At[N], T.Format,
                   W.namedVGPR(T.Pieces[N].Reg));
  }
};
} // namespace

static std::optional<DataFormat> findFormat(StringRef Suffix) {
  static const StringMap<DataFormat> Formats = [] {
    StringMap<DataFormat> All;
    DataFormat::forEach([&](StringRef Name, DataFormat Format) {
      if (Format.Part == DataFormat::Whole)
        All[Name] = Format;
    });
    return All;
  }();
  auto It = Formats.find(Suffix);
  return It == Formats.end() ? std::nullopt : std::optional(It->second);
}

static Action bindScalarLoad(Instruction &I, const Transfer &T) {
  Operand Dest = I.next(), Base = I.next(), Offset = I.next();
  if (Dest.Kind != Operand::Scalar || Base.Kind != Operand::Scalar ||
      T.Format.Bytes < 4 ||
      !(Offset.isConstant() || Offset.Kind == Operand::None))
    return nullptr;
  return [=, Bytes = T.Format.Bytes, General = T.General](Wave &W) {
    uint64_t Address = W.pair(Base.Reg) + Offset.Value;
    Allocation *A = W.Group.Global.nearest(Address);
    if (!A || Address % 4 || !A->contains(Address, Bytes))
      return General(W);
    std::memcpy(&W.SGPRs[Dest.Reg], &A->Bytes[Address - A->Address], Bytes);
  };
}

/// \p Form is what lies between "ds_read" or "ds_write" and the type.
static Action bindLDS(Instruction &I, Transfer &T, StringRef Form,
                      bool IsLoad) {
  if (!is_contained({"", "2", "_2addr", "2st64", "_2addr_stride64"}, Form))
    return nullptr;
  unsigned Stride = T.Format.Bytes * (Form.ends_with("64") ? 64 : 1);
  Operand Dest = IsLoad ? I.next() : Operand();
  T.Address.takeVectorPart(I);
  for (unsigned N = 0; N != (Form.empty() ? 1 : 2); ++N) {
    uint16_t Reg = IsLoad ? Dest.Reg + N * T.Format.registers() : I.next().Reg;
    uint32_t Offset =
        Form.empty()
            ? I.takeInteger("offset").value_or(0)
            : Stride * I.takeInteger(N ? "offset1" : "offset0").value_or(0);
    T.Pieces.push_back({Reg, Offset});
  }
  return IsLoad ? HostVersions<LDSTransfer<true>>::bind(T)
                : HostVersions<LDSTransfer<false>>::bind(T);
}

static Action bindVector(Instruction &I, Transfer &T, Segment Kind,
                         bool IsLoad) {
  Addressing &From = T.Address = Addressing(Kind);
  T.Pieces.push_back({From.takeTransfer(I, T.Format.Bytes, IsLoad).Reg, 0});
  bool IsGlobal = Kind <= Segment::Flat;
  bool HasBase = From.Vector.Count == 2 ? From.Scalar.Kind == Operand::None
                                        : From.Scalar.Kind == Operand::Scalar;
  if (IsGlobal
          ? !From.Vector.isVector() || !HasBase || !has_single_bit(From.Scale)
          : From.HasIndex || From.Scale != 1)
    return nullptr;
  return IsLoad ? HostVersions<VectorTransfer<true>>::bind(T)
                : HostVersions<VectorTransfer<false>>::bind(T);
}

Action amdgpu_run::bindFastMemory(Instruction &I, const GPU &Target,
                                  const Action &General) {
  auto [Rest, Suffix] = I.Name.rsplit('_');
  auto [Unit, Form] = Rest.split('_');
  std::optional<DataFormat> Format = findFormat(Suffix);
  bool IsLoad = Form.consume_front("load") || Form.consume_front("read");
  if (!Format || endianness::native != endianness::little ||
      !(IsLoad || Form.consume_front("store") || Form.consume_front("write")))
    return nullptr;
  Transfer T;
  T.Format = *Format;
  T.ModeMask = renumberingModes(Target);
  T.General = General;
  if (Unit == "ds")
    return bindLDS(I, T, Form, IsLoad);
  if (!Form.empty())
    return nullptr;
  if (Unit == "s")
    return IsLoad ? bindScalarLoad(I, T) : nullptr;
  return bindVector(I, T,
                    Unit == "global"    ? Segment::Global
                    : Unit == "flat"    ? Segment::Flat
                    : Unit == "scratch" ? Segment::Scratch
                                        : Segment::Buffer,
                    IsLoad);
}
