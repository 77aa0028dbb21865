//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// MFMA and WMMA, dense and sparse. Each sum is made in double precision and
/// rounded once. A GPU cuts its products shorter, so only exact sums agree to
/// the last bit.
///
//===----------------------------------------------------------------------===//

#include "Instructions/Elements.h"
#include "Instructions/Semantics.h"
#include "Matrix/Layout.h"

using namespace llvm;
using namespace llvm::amdgpu_run;

namespace {
struct MatrixOperand {
  Operand Op;
  ElementType Type;
  /// Of A by block, row and column; of B by block, column and row.
  std::vector<Place> Places;
  /// A bit each to negate the even and the odd elements.
  unsigned Negated = 0;
  /// Bits of each element that do not count.
  uint64_t Ignored = 0;
  /// Whether denormals count as zero: always, or if MODE says so.
  bool Flushes = false;
  bool FollowsMode = false;
  /// One for each 32 elements, if the instruction has scales.
  Operand Scale;
  std::vector<Place> ScalePlaces;

  void read(Wave &W, std::vector<double> &Values) const;
};

struct Product {
  unsigned Blocks = 1, M = 0, N = 0, K = 0;
  MatrixOperand A, B, C, D;
  /// For each stored value of a sparse A, its place among four.
  Operand Indices;
  std::vector<Place> IndexPlaces;
  bool Saturates = false;

  void operator()(Wave &W) const;
};

/// Takes an instruction apart into a Product.
class Builder {
public:
  Builder(Instruction &I, const MatrixName &Name, const GPU &Target)
      : I(I), Name(Name), Target(Target) {}

  Action build();

private:
  bool takeTypes();
  void takeSigns();
  void placeInputs(const MatrixLayout &Layout);
  void placeScales();
  void placeResults(const MatrixLayout &Layout);

  Instruction &I;
  const MatrixName &Name;
  const GPU &Target;
  Product P;
  /// The three fields of an MFMA, whose meanings depend on the instruction.
  unsigned CBSZ = 0, ABID = 0, BLGP = 0;
};
} // namespace

void MatrixOperand::read(Wave &W, std::vector<double> &Values) const {
  LaneBits Bits(W, Op), Scales(W, Scale);
  bool Flush = Flushes || (FollowsMode && W.floatMode(F32).FlushInputs);
  Values.resize(Places.size());
  for (auto [N, At] : enumerate(Places)) {
    uint64_t Raw = Bits.get(At.Lane, Op.isVector() ? At.Bit : 0, Type.bits());
    double X = Type.decode((Flush ? Type.Type.flush(Raw) : Raw) & ~Ignored);
    X = Op.Abs ? std::abs(X) : X;
    Values[N] = Negated >> N % 2 & 1 ? -X : X;
  }
  for (auto [N, At] : enumerate(ScalePlaces)) {
    double Factor = decodeScale(Scales.get(At.Lane, At.Bit, 8));
    for (double &X : MutableArrayRef(Values).slice(32 * N, 32))
      X *= Factor;
  }
}

void Product::operator()(Wave &W) const {
  std::vector<double> Rows, Columns, Sums;
  A.read(W, Rows);
  B.read(W, Columns);
  C.read(W, Sums);
  if (!IndexPlaces.empty()) {
    LaneBits Bits(W, Indices);
    std::vector<double> Dense(2 * Rows.size());
    for (auto [Stored, At] : enumerate(IndexPlaces))
      Dense[Stored / 2 * 4 + Bits.get(At.Lane, At.Bit, 2)] += Rows[Stored];
    Rows = std::move(Dense);
  }
  LaneBits Result(W, D.Op);
  bool IsDouble = D.Type.bits() == 64;
  for (auto [Element, At] : enumerate(D.Places)) {
    const double *Row = &Rows[Element / N * K];
    const double *Column = &Columns[(Element / N / M * N + Element % N) * K];
    double Sum = Sums[Element];
    for (unsigned Step = 0; Step != K; ++Step)
      Sum = IsDouble ? std::fma(Row[Step], Column[Step], Sum)
                     : Sum + Row[Step] * Column[Step];
    if (Saturates)
      Sum = std::clamp<double>(Sum, INT32_MIN, INT32_MAX);
    Result.set(At.Lane, At.Bit, D.Type.bits(), D.Type.encode(Sum, W));
  }
}

bool Builder::takeTypes() {
  static constexpr StringLiteral Mixed[] = {"fp8", "bf8", "fp6", "bf6", "fp4"};
  auto [First, Second] = Name.Inputs.split('_');
  if (First == "f8f6f4") {
    auto Take = [&](StringRef Key, unsigned &Field) -> StringRef {
      unsigned Code = std::exchange(Field, 0);
      if (std::optional<StringRef> Format = I.take(Key))
        Code = find_if(Mixed,
                       [&](StringRef Type) {
                         return Format->ends_with_insensitive(Type);
                       }) -
               Mixed;
      return Code < std::size(Mixed) ? StringRef(Mixed[Code]) : "";
    };
    First = Take("matrix_a_fmt", CBSZ);
    Second = Take("matrix_b_fmt", BLGP);
  } else if (Second.empty()) {
    if (First.consume_front("x"))
      P.A.Ignored = P.B.Ignored = maxUIntN(13);
    if (First.starts_with("iu"))
      First = First.drop_front();
    Second = First;
  }
  // One form adds to floats and gives bfloats.
  StringRef Result = Name.Result, Addend = Result;
  if (Result == "bf16f32")
    std::tie(Result, Addend) = std::pair("bf16", "f32");
  for (auto [Of, Type] : {std::pair(&P.A, First), std::pair(&P.B, Second),
                          std::pair(&P.C, Addend), std::pair(&P.D, Result)}) {
    std::optional<ElementType> Parsed = ElementType::parse(Type, Target);
    if (!Parsed)
      return false;
    Of->Type = *Parsed;
  }
  P.A.Flushes = P.B.Flushes = Target.Name == "gfx90a" && P.A.Type.bits() == 16;
  P.A.FollowsMode = P.B.FollowsMode = !Name.IsWMMA && Name.Inputs == "f32";
  return true;
}

void Builder::takeSigns() {
  unsigned Low = I.takeMask("neg_lo"), High = I.takeMask("neg_hi");
  if (P.D.Type.bits() == 64) {
    Low = High = I.takeMask("neg") | std::exchange(BLGP, 0);
    High &= 3;
    CBSZ = ABID = 0;
  }
  for (auto [N, Of] : enumerate(std::array{&P.A, &P.B})) {
    if (Of->Type.Type.isFloat())
      Of->Negated = (Low >> N & 1) | (High >> N & 1) << 1;
    else if (Low >> N & 1)
      Of->Type.Type.Kind = DataType::Signed;
  }
  P.C.Negated = Low & 4 ? 3 : 0;
  P.C.Op.Abs = High & 4;
  P.Saturates = I.takeFlag("clamp") && !P.D.Type.Type.isFloat();
}

/// The lane from which an MFMA reads what would be in \p Lane of B.
static unsigned moveLane(unsigned Lane, unsigned Pattern) {
  if (Pattern >= 4)
    return Lane % 16 + 16 * (Pattern - 4);
  if (Pattern == 3)
    return (Lane + 16) % 64;
  return Pattern ? Lane % 32 + 32 * (Pattern - 1) : Lane;
}

void Builder::placeInputs(const MatrixLayout &Layout) {
  unsigned Stored = P.K >> Name.IsSparse, Width = P.A.Type.bits();
  unsigned Set = I.takeInteger("index_key").value_or(CBSZ ? 0 : ABID);
  // Sources differ on a broadcast to only some of the blocks.
  bool Broadcasts = !Name.IsSparse && CBSZ;
  if (Broadcasts && (1u << CBSZ != P.Blocks || ABID >= P.Blocks))
    I.reject();
  for (unsigned Block = 0; Block != P.Blocks; ++Block) {
    for (unsigned X = 0; X != P.M; ++X) {
      for (unsigned K = 0; K != Stored; ++K)
        P.A.Places.push_back(Layout.a(Broadcasts ? ABID : Block, X, K, Width));
      for (unsigned K = 0; K != P.K; ++K) {
        Place At = Layout.b(Block, X, K, P.B.Type.bits());
        At.Lane = moveLane(At.Lane, BLGP);
        P.B.Places.push_back(At);
      }
    }
  }
  if (!Name.IsSparse)
    return;
  unsigned BitsInSet = 0;
  for (Place At : P.A.Places)
    BitsInSet = std::max(BitsInSet, 2 * (At.Bit / Width + 1));
  for (Place At : P.A.Places)
    P.IndexPlaces.push_back(
        {At.Lane, uint16_t(2 * (At.Bit / Width) + Set * BitsInSet % 32)});
}

void Builder::placeScales() {
  unsigned Low = I.takeMask("op_sel"), High = I.takeMask("op_sel_hi");
  for (auto [N, Of] : enumerate(std::array{&P.A, &P.B})) {
    Of->Scale = I.next(Slot(N)).typed(F32);
    // Of a floating-point constant, the exponent counts.
    uint16_t Bit = I.Operands[4 + N].Kind == Operand::Real
                       ? 23
                       : 8 * ((Low >> N & 1) + 2 * (High >> N & 1));
    for (unsigned X = 0; X != P.M; ++X)
      for (unsigned Run = 0; Run != P.K / 32; ++Run)
        Of->ScalePlaces.push_back({uint16_t(X + P.M * Run), Bit});
  }
}

void Builder::placeResults(const MatrixLayout &Layout) {
  // On gfx11 a 16-bit result has one half of each register.
  unsigned Half = Target.Generation == 11 && I.takeMask("op_sel") & 4 ? 16 : 0;
  for (MatrixOperand *Of : {&P.C, &P.D}) {
    for (unsigned N = 0; N != P.Blocks * P.M * P.N; ++N) {
      Place At =
          Layout.d(N / P.N / P.M, N / P.N % P.M, N % P.N, Of->Type.bits());
      At.Bit += Half;
      Of->Places.push_back(At);
    }
  }
}

Action Builder::build() {
  CBSZ = I.takeInteger("cbsz").value_or(0);
  ABID = I.takeInteger("abid").value_or(0);
  BLGP = I.takeInteger("blgp").value_or(0);
  I.takeFlag("matrix_a_reuse");
  I.takeFlag("matrix_b_reuse");
  // No layout is known for gfx1250's sparse, scaled and taller forms.
  if (!takeTypes() || I.operandsLeft() != (Name.IsScaled ? 6 : 4) ||
      Name.M != Name.N || (Target.IsGFX125 && (Name.IsSparse || Name.IsScaled)))
    return nullptr;
  P.D.Op = I.nextVector(Slot::Dst);
  P.A.Op = I.next(Slot::Src0).typed(P.A.Type.Small ? U32 : P.A.Type.Type);
  P.B.Op = I.next(Slot::Src1).typed(P.B.Type.Small ? U32 : P.B.Type.Type);
  Operand Third = I.next(Slot::Src2);
  P.C.Op = Name.IsSparse ? P.D.Op : Third.typed(P.C.Type.Type);
  P.Indices = Third;
  std::tie(P.M, P.N, P.K) = std::tie(Name.M, Name.N, Name.K);
  if (!Name.IsWMMA)
    P.Blocks = P.D.Op.Count * 32 * 64 / (P.M * P.N * P.D.Type.bits());
  MatrixLayout Layout{Name, Target, P.Blocks};
  takeSigns();
  placeInputs(Layout);
  if (Name.IsScaled)
    placeScales();
  placeResults(Layout);
  return std::move(P);
}

void amdgpu_run::defineMatrix(Semantics &S) {
  for (StringRef Family : {"v_mfma_", "v_smfmac_", "v_wmma_", "v_swmmac_"})
    S.defineFamily(Family, [](Instruction &I, const GPU &Target) -> Action {
      std::optional<MatrixName> Name = MatrixName::parse(I.Name);
      return Name ? Builder(I, *Name, Target).build() : nullptr;
    });
}
