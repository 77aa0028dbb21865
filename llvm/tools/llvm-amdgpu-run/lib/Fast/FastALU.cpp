//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The vector ALU operations that have a fast path, and their operands.
///
//===----------------------------------------------------------------------===//

#include "Fast/Kernel.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"

using namespace llvm;
using namespace llvm::amdgpu_run;
using namespace llvm::amdgpu_run::fast;

namespace {
/// What the binder must know of a type of Kernel.h.
struct Shape {
  /// Of one element.
  DataType Type;
  bool IsPacked = false;

  template <typename T> static constexpr Shape of() {
    if (std::is_same_v<T, Floats>)
      return {F32, true};
    if (HasHalves<T>)
      return {F16, std::is_same_v<T, Halves>};
    return {{HasSigns<T>           ? DataType::Float
             : std::is_signed_v<T> ? DataType::Signed
                                   : DataType::Unsigned,
             8 * sizeof(T)}};
  }
};

struct Entry {
  Action (*Bind)(const Step &);
  unsigned Flags;
  std::optional<Shape> Result;
  SmallVector<Shape, 3> Sources;
};

class Table {
public:
  Table();

  template <typename OpTy, unsigned Flags, typename ResultTy, typename... Tys>
  void add(StringRef Names, ResultTy (*)(bool &, Tys...)) {
    Entry E{HostVersions<
                LaneLoop<OpTy, Flags, ResultTy, Tys...>>::template bind<Step>,
            Flags,
            std::nullopt,
            {Shape::of<Tys>()...}};
    if constexpr (!std::is_same_v<ResultTy, Nothing>)
      E.Result = Shape::of<ResultTy>();
    for (StringRef Name : split(Names, ' '))
      Entries.try_emplace(Name, E);
  }

  /// By mnemonic, without its "v_".
  StringMap<Entry> Entries;

private:
  void addIntegers();
  void addWideIntegers();
  void addFloats();
  void addHalves();
  template <typename T> void addCompares(StringRef Type);
};
} // namespace

/// Defines an operation by its result, its sources and an expression, which may
/// read and write Flag.
#define WITH_FLAG(Names, Flags, ResultTy, Sources, ...)                        \
  do {                                                                         \
    struct Op {                                                                \
      LLVM_ATTRIBUTE_ALWAYS_INLINE static ResultTy                             \
      apply([[maybe_unused]] bool &Flag, UNWRAP Sources) {                     \
        return __VA_ARGS__;                                                    \
      }                                                                        \
    };                                                                         \
    add<Op, Flags>(Names, Op::apply);                                          \
  } while (false)
#define UNWRAP(...) __VA_ARGS__
#define OP(Names, ResultTy, Sources, ...)                                      \
  WITH_FLAG(Names, 0, ResultTy, Sources, __VA_ARGS__)
#define OP1(Names, T, ...) OP(Names, T, (T A), __VA_ARGS__)
#define OP2(Names, T, ...) OP(Names, T, (T A, T B), __VA_ARGS__)
#define OP3(Names, T, ...) OP(Names, T, (T A, T B, T C), __VA_ARGS__)

using U = uint32_t;
using S = int32_t;
using U2 = uint64_t;

static U low24(U X) { return X & 0xffffff; }
static U signed24(U X) { return S(X << 8) >> 8; }

static U addWithCarry(U A, U B, bool &Carry) {
  U Sum = A + B + Carry;
  Carry = (Sum < A) | (Carry & (Sum == A));
  return Sum;
}

static U subtractWithBorrow(U A, U B, bool &Borrow) {
  U Difference = A - B - Borrow;
  Borrow = (A < B) | (Borrow & (A == B));
  return Difference;
}

/// Selectors that ask for a sign or a constant are all above 7.
LLVM_ATTRIBUTE_ALWAYS_INLINE static U pickByte(U A, U B, U Selectors,
                                               unsigned Shift) {
  U N = Selectors >> Shift & 255;
  U Plain = (N & 4 ? A : B) >> 8 * (N & 3) & 255;
  U Sign = (N & 2 ? A : B) >> (N & 1 ? 31 : 15) & 1 ? 255 : 0;
  return (N < 8 ? Plain : N < 12 ? Sign : N == 12 ? 0 : 255) << Shift;
}

static U productOfBytes(U A, U B, unsigned Shift) {
  return (S(A << Shift) >> 24) * (S(B << Shift) >> 24);
}

void Table::addIntegers() {
  OP1("mov_b32 accvgpr_read_b32 accvgpr_write_b32 accvgpr_mov_b32", U, A);
  OP1("not_b32", U, ~A);
  OP2("add_u32 add_nc_u32", U, A + B);
  OP2("sub_u32 sub_nc_u32", U, A - B);
  OP2("subrev_u32 subrev_nc_u32", U, B - A);
  OP2("and_b32", U, A & B);
  OP2("or_b32", U, A | B);
  OP2("xor_b32", U, A ^ B);
  OP2("lshlrev_b32", U, B << (A & 31));
  OP2("lshrrev_b32", U, B >> (A & 31));
  OP2("ashrrev_i32", S, B >> (A & 31));
  OP2("mul_lo_u32", U, A * B);
  OP2("mul_hi_u32", U, U2(A) * B >> 32);
  OP2("mul_hi_i32", S, int64_t(A) * B >> 32);
  OP2("mul_u32_u24", U, low24(A) * low24(B));
  OP2("mul_i32_i24", U, signed24(A) * signed24(B));
  OP2("min_u32", U, std::min(A, B));
  OP2("max_u32", U, std::max(A, B));
  OP2("min_i32", S, std::min(A, B));
  OP2("max_i32", S, std::max(A, B));
  OP3("add3_u32", U, A + B + C);
  OP3("or3_b32", U, A | B | C);
  OP3("xor3_b32", U, A ^ B ^ C);
  OP3("and_or_b32", U, (A & B) | C);
  OP3("xad_u32", U, (A ^ B) + C);
  OP3("bfi_b32", U, (A & B) | (~A & C));
  OP3("lshl_add_u32", U, (A << (B & 31)) + C);
  OP3("add_lshl_u32", U, (A + B) << (C & 31));
  OP3("lshl_or_b32", U, A << (B & 31) | C);
  OP3("mad_u32", U, A * B + C);
  OP3("mad_u32_u24", U, low24(A) * low24(B) + C);
  OP3("mad_i32_i24", U, signed24(A) * signed24(B) + C);
  OP3("bfe_u32", U, A >> (B & 31) & ~(~0u << (C & 31)));
  OP3("alignbit_b32", U, B >> (C & 31) | A << 1 << (~C & 31));
  OP3("perm_b32", U,
      pickByte(A, B, C, 0) | pickByte(A, B, C, 8) | pickByte(A, B, C, 16) |
          pickByte(A, B, C, 24));
  OP3("dot4_i32_i8 dot4c_i32_i8", U,
      productOfBytes(A, B, 0) + productOfBytes(A, B, 8) +
          productOfBytes(A, B, 16) + productOfBytes(A, B, 24) + C);
  WITH_FLAG("cndmask_b32", ReadsFlag, U, (U A, U B), Flag ? B : A);
  WITH_FLAG("add_co_u32", WritesFlag, U, (U A, U B), addWithCarry(A, B, Flag));
  WITH_FLAG("sub_co_u32", WritesFlag, U, (U A, U B),
            subtractWithBorrow(A, B, Flag));
  WITH_FLAG("addc_co_u32 add_co_ci_u32", ReadsFlag | WritesFlag, U, (U A, U B),
            addWithCarry(A, B, Flag));
  WITH_FLAG("subb_co_u32 sub_co_ci_u32", ReadsFlag | WritesFlag, U, (U A, U B),
            subtractWithBorrow(A, B, Flag));
}

void Table::addWideIntegers() {
  OP1("mov_b64", U2, A);
  OP2("add_nc_u64", U2, A + B);
  OP("lshlrev_b64", U2, (U A, U2 B), B << (A & 63));
  OP("lshrrev_b64", U2, (U A, U2 B), B >> (A & 63));
  OP("lshl_add_u64", U2, (U2 A, U B, U2 C), (A << (B & 7)) + C);
  WITH_FLAG("mad_u64_u32 mad_co_u64_u32", WritesFlag, U2, (U A, U B, U2 C),
            (Flag = U2(A) * B + C < C, U2(A) * B + C));
}

template <typename T> void Table::addCompares(StringRef Type) {
#define COMPARE(Name, ...)                                                     \
  WITH_FLAG(("cmp_" Name "_" + Type + " cmpx_" Name "_" + Type).str(),         \
            WritesFlag, Nothing, (T A, T B), (Flag = __VA_ARGS__, Nothing()))
  COMPARE("lt", A < B);
  COMPARE("le", A <= B);
  COMPARE("gt", A > B);
  COMPARE("ge", A >= B);
  if constexpr (!std::is_same_v<T, S>)
    COMPARE("eq", A == B);
  if constexpr (std::is_unsigned_v<T>)
    COMPARE("ne", A != B);
#undef COMPARE
}

/// A NaN is left to the general action. -0 is less than +0.
static float lesser(float A, float B) {
  if (A == B)
    return bit_cast<float>(bit_cast<U>(A) | bit_cast<U>(B));
  return A < B ? A : B < A ? B : A + B;
}

void Table::addFloats() {
  OP2("add_f32", float, A + B);
  OP2("sub_f32", float, A - B);
  OP2("subrev_f32", float, B - A);
  OP2("mul_f32", float, A *B);
  OP2("min_f32 min_num_f32", float, lesser(A, B));
  OP2("max_f32 max_num_f32", float, -lesser(-A, -B));
  OP3("fma_f32 fmac_f32 fmaak_f32 fmamk_f32", float, __builtin_fmaf(A, B, C));
  OP2("add_f64", double, A + B);
  OP2("mul_f64", double, A *B);
  OP3("fma_f64 fmac_f64", double, __builtin_fma(A, B, C));
  OP2("pk_add_f32", Floats, {A.Low + B.Low, A.High + B.High});
  OP2("pk_mul_f32", Floats, {A.Low * B.Low, A.High * B.High});
  OP3("pk_fma_f32", Floats,
      {__builtin_fmaf(A.Low, B.Low, C.Low),
       __builtin_fmaf(A.High, B.High, C.High)});
  OP("cvt_f32_i32", float, (S A), A);
  OP("cvt_f32_u32", float, (U A), A);
}

LLVM_ATTRIBUTE_ALWAYS_INLINE static float widen(U Bits) {
  return bit_cast<_Float16>(uint16_t(Bits));
}
LLVM_ATTRIBUTE_ALWAYS_INLINE static U narrow(float X) {
  return bit_cast<uint16_t>(_Float16(X));
}

/// The product is exact. An inexact sum is made odd, so that it rounds once.
LLVM_ATTRIBUTE_ALWAYS_INLINE static U fusedHalf(U A, U B, U C) {
  float X = widen(A) * widen(B), Y = widen(C);
  float Sum = X + Y, PartOfY = Sum - X;
  float Lost = (X - (Sum - PartOfY)) + (Y - PartOfY);
  U Bits = bit_cast<U>(Sum), Inexact = std::abs(Lost) > 0;
  U TooFar = Inexact & (Bits ^ bit_cast<U>(Lost)) >> 31;
  return narrow(bit_cast<float>((Bits - TooFar) | Inexact));
}

// A float has so many more bits that these two may round twice.
LLVM_ATTRIBUTE_ALWAYS_INLINE static U addHalf(U A, U B) {
  return narrow(widen(A) + widen(B));
}
LLVM_ATTRIBUTE_ALWAYS_INLINE static U multiplyHalf(U A, U B) {
  return narrow(widen(A) * widen(B));
}

void Table::addHalves() {
  OP2("add_f16", Half, {addHalf(A.Bits, B.Bits)});
  OP2("mul_f16", Half, {multiplyHalf(A.Bits, B.Bits)});
  OP3("fma_f16", Half, {fusedHalf(A.Bits, B.Bits, C.Bits)});
  OP2("pk_add_f16", Halves,
      {addHalf(A.Bits, B.Bits) | addHalf(A.Bits >> 16, B.Bits >> 16) << 16});
  OP2("pk_mul_f16", Halves,
      {multiplyHalf(A.Bits, B.Bits) | multiplyHalf(A.Bits >> 16, B.Bits >> 16)
                                          << 16});
  OP3("pk_fma_f16", Halves,
      {fusedHalf(A.Bits, B.Bits, C.Bits) |
       fusedHalf(A.Bits >> 16, B.Bits >> 16, C.Bits >> 16) << 16});
  OP("cvt_f32_f16", float, (Half A), widen(A.Bits));
  OP("cvt_f16_f32", Half, (float A), {narrow(A)});
}

Table::Table() {
  addIntegers();
  addWideIntegers();
  addCompares<U>("u32");
  addCompares<S>("i32");
  addCompares<U2>("u64");
  addCompares<float>("f32");
  addFloats();
  addHalves();
}

/// Gives word \p N of \p Op.
static Word takeWord(Instruction &I, const Operand &Op, unsigned N) {
  Word Result;
  Result.IsVector = Op.isVector();
  if (Op.isConstant())
    Result.Constant = Op.Value >> 32 * N;
  else if (Op.isVector() || (Op.Kind == Operand::Scalar && Op.Reg < EXEC))
    Result = {Op.isVector(), 0, 16, uint16_t(Op.Reg + N), ~0u};
  else if (Op.Kind != Operand::None)
    I.reject();
  return Result;
}

static void takePlainSource(Instruction &I, const Operand &Op, DataType Type,
                            Word *Words) {
  unsigned Last = Type.Bits == 64;
  for (unsigned N = 0; N <= Last; ++N)
    Words[N] = takeWord(I, Op, N);
  uint32_t Sign = Type.signBit() >> 32 * Last;
  Words[0].LowShift = Op.High ? 16 : 0;
  Words[Last].Keep = Op.Abs ? ~Sign : ~0u;
  Words[Last].Flip = Op.Neg ? Sign : 0;
  if (!Type.isFloat() && (Op.Abs || Op.Neg || Op.High))
    I.reject();
}

static void takePackedSources(Instruction &I, ArrayRef<Operand> Ops,
                              DataType Type, const GPU &Target, Step &Result) {
  unsigned Upper[] = {I.takeMask("op_sel"), I.takeMask("op_sel_hi", 7)};
  unsigned Negated[] = {I.takeMask("neg_lo"), I.takeMask("neg_hi")};
  for (auto [N, Op] : enumerate(Ops)) {
    Word *Words = Result.Sources[N];
    Words[0] = takeWord(I, Op, 0);
    for (unsigned Element : {0, 1}) {
      unsigned From = Upper[Element] >> N & 1, Flip = Negated[Element] >> N & 1;
      if (Type.Bits == 16) {
        (Element ? Words[0].HighShift : Words[0].LowShift) = 16 * From;
        Words[0].Flip |= Flip << (15 + 16 * Element);
        continue;
      }
      Words[Element] =
          takeWord(I, Op, Op.isVector() || !Target.IsGFX125 ? From : 0);
      Words[Element].Flip = Flip << 31;
    }
  }
}

/// The host rounds to nearest, keeps denormals and lets halves overflow.
static void requireHostMode(Step &Result, DataType Type) {
  if (!Type.isFloat())
    return;
  unsigned Shift = Type.Bits == 32 ? 0 : 2;
  Result.ModeMask |= (3 << ModeRound | 3 << ModeDenorm) << Shift;
  Result.ModeValue |= 3 << ModeDenorm << Shift;
  if (Type.Bits == 16)
    Result.ModeMask |= 1 << ModeFP16Overflow;
}

static uint16_t takeFlag(Instruction &I, bool MayBeNull) {
  Operand Op = I.next();
  if (Op.Kind == Operand::None && MayBeNull)
    return Step::NoFlag;
  if (Op.Kind != Operand::Scalar || Op.Reg > EXEC)
    I.reject();
  return Op.Reg;
}

Action amdgpu_run::bindFastALU(Instruction &I, const GPU &Target,
                               const Action &General) {
  static const Table Operations;
  auto It = Operations.Entries.find(I.Name.drop_front(2));
  if (It == Operations.Entries.end() || I.IsSDWA)
    return nullptr;
  const Entry &E = It->second;

  Step Result;
  Result.General = General;
  Result.ModeMask = renumberingModes(Target);
  Operand Dest;
  if (E.Result) {
    Dest = I.nextVector(Slot::Dst);
    Result.Dest = Dest.Reg;
    Result.DestShift = Dest.High ? 16 : 0;
    // On gfx9, only the fused operation keeps the other half.
    if (Target.Generation >= 10 || E.Sources.size() == 3)
      Result.DestKeep = ~(0xffffu << Result.DestShift);
    requireHostMode(Result, E.Result->Type);
  }
  Result.WritesExec = I.Name.starts_with("v_cmpx");
  if (E.Flags & WritesFlag && !(Result.WritesExec && Target.Generation >= 10))
    Result.FlagOut = takeFlag(I, /*MayBeNull=*/true);

  SmallVector<Operand, 3> Ops;
  for (const Shape &Source : E.Sources) {
    // An operation that accumulates does not name its last source.
    Ops.push_back(I.operandsLeft() ? I.next().typed(Source.Type) : Dest);
    requireHostMode(Result, Source.Type);
  }
  if (E.Sources[0].IsPacked)
    takePackedSources(I, Ops, E.Sources[0].Type, Target, Result);
  else
    for (auto [Op, Source, Words] : zip(Ops, E.Sources, Result.Sources))
      takePlainSource(I, Op, Source.Type, Words);
  if (E.Flags & ReadsFlag && I.operandsLeft())
    Result.FlagIn = takeFlag(I, /*MayBeNull=*/false);
  return E.Bind(Result);
}
