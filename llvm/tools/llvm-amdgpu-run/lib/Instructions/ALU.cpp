//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Operand handling for the scalar and vector ALUs: true16, op_sel, SDWA, DPP
/// and packed forms.
///
//===----------------------------------------------------------------------===//

#include "Instructions/ALU.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;
using namespace llvm::amdgpu_run;

/// Takes the sources of \p Op, whose destination is \p Dest.
static SmallVector<Source, 3> takeSources(const Operation &Op, Instruction &I,
                                          const Operand &Dest) {
  SmallVector<Source, 3> Sources;
  for (DataType Type : Op.Sources) {
    bool IsDest =
        Op.has(Accumulates) && Sources.size() + 1 == Op.Sources.size();
    Sources.emplace_back(IsDest ? Dest : I.next(Slot(Sources.size())), Type);
  }
  for (const Source &Src : Sources)
    if ((Src.Op.Sext && !I.IsSDWA) ||
        ((Src.Op.Neg || Src.Op.Abs) && !Src.Type.isFloat() &&
         !Op.has(HasSignBits)))
      I.reject();
  Sources.front().Op.Relative = Op.has(RelativeSource);
  return Sources;
}

static Operand takeDest(const Operation &Op, Instruction &I) {
  Operand Dest = Op.Result ? I.next(Slot::Dst) : Operand();
  Dest.Relative = Op.has(RelativeDest);
  return Dest;
}

namespace {
/// An integer source that takes no branch to read.
struct IntegerSource {
  unsigned Reg = 0;
  uint64_t FromRegisters = 0;
  uint64_t Constant = 0;
  uint64_t Sign = 0;

  uint64_t read(const Wave &W) const {
    return (((W.pair(Reg) & FromRegisters) | Constant) ^ Sign) - Sign;
  }
};
} // namespace

/// Binds the usual scalar instruction: integers, in SGPRs or constants.
static Action bindPlainScalar(const Operation &Op, const Operand &Dest,
                              ArrayRef<Source> Sources) {
  auto IsPlain = [](const Operand &Reg) {
    return Reg.Kind == Operand::Scalar && !Reg.Relative && Reg.Reg <= EXEC + 1;
  };
  if (Op.Result &&
      (Op.Result->isFloat() || Op.Result->Bits < 32 || !IsPlain(Dest)))
    return nullptr;
  std::array<IntegerSource, 2> In;
  if (Sources.size() > In.size())
    return nullptr;
  for (auto [Src, To] : zip(Sources, In)) {
    if (Src.Type.isFloat() || !(Src.Op.isConstant() || IsPlain(Src.Op)))
      return nullptr;
    if (Src.Op.isConstant())
      To.Constant = Src.Op.Value & Src.Type.mask();
    else
      To = {Src.Op.Reg, Src.Type.mask()};
    To.Sign = Src.Type.Kind == DataType::Signed ? Src.Type.signBit() : 0;
  }
  return [In, Function = Op.Function, Reg = Dest.Reg,
          Mode = FloatMode{Op.Result.value_or(Sources.front().Type)},
          Bits = Op.Result ? Op.Result->Bits : 0,
          TestsResult = Op.has(SetsSCC)](Wave &W) {
    Lane L{W, Mode};
    L.A = In[0].read(W);
    L.B = In[1].read(W);
    L.Flag = W.SCC;
    uint64_t Result = Function(L).Bits;
    if (Bits == 32)
      W.SGPRs[Reg] = Result = Lo_32(Result);
    else if (Bits)
      W.setPair(Reg, Result);
    W.SCC = TestsResult || !Bits ? Result != 0 : L.Flag;
  };
}

Action amdgpu_run::bindScalar(const Operation &Op, Instruction &I) {
  Operand Dest = takeDest(Op, I);
  SmallVector<Source, 3> Sources = takeSources(Op, I, Dest);
  OutputModifiers Output = OutputModifiers::take(I);
  if (Action Plain = bindPlainScalar(Op, Dest, Sources))
    return Plain;
  return [=](Wave &W) {
    uint64_t Values[3] = {};
    for (unsigned N = 0; N != Sources.size(); ++N)
      Values[N] = Sources[N].readUniform(Op, W);
    Lane L{W, Op.laneMode(W)};
    L.setSources(Values[0], Values[1], Values[2]);
    L.Flag = W.SCC;
    uint64_t Result = Op.Function(L).Bits;
    if (!Op.Result) {
      W.SCC = Result;
      return;
    }
    Output.convert(Result, *Op.Result, Op, W);
    Result &= Op.Result->mask();
    W.write(Dest, Op.Result->Bits, Result);
    W.SCC = Op.has(SetsSCC) ? Result != 0 : L.Flag;
  };
}

VectorStep::VectorStep(const Operation &Op, Instruction &I, const GPU &Target)
    : Op(Op), Dest(takeDest(Op, I)) {
  if (Op.WritesFlag && !(Op.has(WritesExec) && Target.Generation >= 10))
    FlagOut = I.next();
  Sources = takeSources(Op, I, Dest);
  if (Op.ReadsFlag)
    FlagIn = I.operandsLeft() ? I.next() : Operand::scalar(VCC);
  Output = OutputModifiers::take(I);
  Shuffle = DPP::take(I);
  Control = I.takeInteger("bitop3").value_or(0);

  if (!Op.Result)
    return;
  if (!Dest.isVector() || (Output.Scale != 1 && !Op.Result->isFloat()))
    I.reject();
  DestBits = Op.Result->Bits;
  if (DestBits == 16 && (Target.Generation >= 10 || Op.has(KeepsHalf)))
    writeHalf(Dest.High);
}

void VectorStep::writeHalf(bool High) {
  DestShift = High ? 16 : 0;
  DestBits = 16;
  Unused = Preserve;
}

/// Takes an SDWA selection such as BYTE_2, and tells whether there was one.
static bool takeField(Instruction &I, StringRef Key, uint8_t &Shift,
                      uint8_t &Bits) {
  std::optional<StringRef> Field = I.take(Key);
  if (!Field)
    return false;
  Bits = Field->starts_with("BYTE") ? 8 : Field->starts_with("WORD") ? 16 : 32;
  Shift = Bits == 32 ? 0 : Bits * (Field->back() - '0');
  return true;
}

void VectorStep::takeSelections(Instruction &I) {
  SmallVector<uint8_t, 8> Halves = I.takeList("op_sel");
  for (auto [Src, High] : zip(Sources, Halves)) {
    if (High && Src.Type.Bits == 16)
      Src.Shift = 16;
    else if (High)
      I.reject();
  }
  if (Halves.size() > Sources.size() && Halves.back() && DestBits == 16)
    writeHalf(true);
  if (Op.has(Accumulates))
    Sources.back().Shift = DestShift;

  static constexpr StringLiteral Keys[] = {"src0_sel", "src1_sel"};
  for (auto [Src, Key] : zip(Sources, Keys))
    takeField(I, Key, Src.Shift, Src.FieldBits);
  if (takeField(I, "dst_sel", DestShift, DestBits)) {
    StringRef Rest = I.take("dst_unused").value_or("");
    Unused = Rest == "UNUSED_PRESERVE" ? Preserve
             : Rest == "UNUSED_SEXT"   ? SignExtend
                                       : Zero;
  }
}

namespace {
/// The results of a step, before they are written.
class Evaluation {
public:
  Evaluation(const VectorStep &Step, Wave &W);
  void commit();
  /// Leaves out the lanes that DPP disabled in another step.
  void restrictTo(const Evaluation &Other) { Enabled &= Other.Enabled; }

private:
  void fetch(const Source &Src, uint64_t *Values);

  template <typename VisitorTy> void forEachEnabled(VisitorTy Visit) const {
    // Without gaps, the host vectorizes the loop.
    if (isMask_64(Enabled))
      for (size_t ID = 0, N = bit_width(Enabled); ID != N; ++ID)
        Visit(ID);
    else
      for (size_t ID : Lanes(Enabled))
        Visit(ID);
  }

  const VectorStep &Step;
  Wave &W;
  /// The lanes that are written, and how many lanes reach the last of them.
  uint64_t Enabled;
  unsigned Count;
  uint64_t Flags = 0;
  uint64_t Results[MaxLanes];
};
} // namespace

void Evaluation::fetch(const Source &Src, uint64_t *Values) {
  size_t N = Count;
  if (!Src.Op.isVector()) {
    std::fill_n(Values, N, Src.readUniform(Step.Op, W));
    return;
  }

  const uint32_t *Low = W.aluVGPR(Src.Op);
  const uint32_t *High = Src.Type.Bits == 64 ? Low + W.Size : nullptr;
  if (Step.Shuffle && &Src == Step.Sources.begin()) {
    Step.Shuffle->gather(W, Low, High, {Values, N}, Enabled);
  } else if (High) {
    for (size_t ID = 0; ID != N; ++ID)
      Values[ID] = Make_64(High[ID], Low[ID]);
  } else {
    std::copy_n(Low, N, Values);
  }
  Src.convert({Values, N}, Step.Op, W);
}

Evaluation::Evaluation(const VectorStep &Step, Wave &W)
    : Step(Step), W(W), Enabled(W.exec()), Count(bit_width(Enabled)) {
  if (!Enabled)
    return;
  uint64_t Values[3][MaxLanes];
  bool LaneFlags[MaxLanes] = {};
  LaneBatch Batch{
      {Values[0], Values[0], Values[0]}, LaneFlags, {Results, Count}};
  for (unsigned N = 0; N != Step.Sources.size(); ++N) {
    fetch(Step.Sources[N], Values[N]);
    Batch.Sources[N] = Values[N];
  }
  for (unsigned ID : Lanes(W.read(Step.FlagIn, W.Size)))
    LaneFlags[ID] = true;

  const Operation &Op = Step.Op;
  Op.Function(Lane{W, Op.laneMode(W), Step.Control}, Batch);
  if (Op.WritesFlag)
    for (unsigned ID : Lanes(Enabled))
      Flags |= (Op.Result ? LaneFlags[ID] : Results[ID]) << ID;
  if (Op.Result)
    Step.Output.convert(Batch.Results, *Op.Result, Op, W);
}

void Evaluation::commit() {
  W.write(Step.FlagOut, W.Size, Flags);
  if (Step.Op.has(WritesExec))
    W.write(Operand::scalar(EXEC), W.Size, Flags);
  if (!Step.Op.Result || !Enabled)
    return;

  uint32_t *Dest = W.aluVGPR(Step.Dest);
  if (Step.Op.Result->Bits >= 32 && Step.DestBits >= 32) {
    forEachEnabled([&](size_t ID) { Dest[ID] = Lo_32(Results[ID]); });
    if (uint32_t *High = Dest + W.Size; Step.DestBits == 64)
      forEachEnabled([&](size_t ID) { High[ID] = Hi_32(Results[ID]); });
    return;
  }

  unsigned Shift = Step.DestShift, Bits = Step.DestBits;
  uint32_t Field = maskTrailingOnes<uint32_t>(Bits);
  uint32_t Valid = Field & Step.Op.Result->mask();
  uint32_t Sign = Step.Unused == VectorStep::SignExtend ? 1u << (Bits - 1) : 0;
  uint32_t Keep = Step.Unused == VectorStep::Preserve ? ~(Field << Shift) : 0;
  forEachEnabled([&](size_t ID) {
    uint32_t Extended = ((Results[ID] & Valid) ^ Sign) - Sign;
    Dest[ID] = (Dest[ID] & Keep) | Extended << Shift;
  });
}

Action amdgpu_run::makeAction(const VectorStep &Step) {
  return [=](Wave &W) { Evaluation(Step, W).commit(); };
}

Action amdgpu_run::makeAction(const VectorStep &First,
                              const VectorStep &Second) {
  return [=](Wave &W) {
    Evaluation A(First, W), B(Second, W);
    B.restrictTo(A);
    A.commit();
    B.commit();
  };
}

Action amdgpu_run::bindVector(const Operation &Op, Instruction &I,
                              const GPU &Target) {
  VectorStep Step(Op, I, Target);
  Step.takeSelections(I);
  if (!Op.has(PacksSources))
    return makeAction(Step);

  VectorStep High = Step;
  High.Shuffle.reset();
  High.Sources.erase(High.Sources.begin());
  High.writeHalf(true);
  Step.Sources.pop_back();
  Step.writeHalf(false);
  return makeAction(Step, High);
}

/// Makes \p Src read the upper element of a packed operand.
static void selectUpper(Source &Src, const GPU &Target) {
  if (Src.Type.Bits == 16)
    Src.Shift = 16;
  else if (!Src.Op.isVector() && Target.IsGFX125)
    return; // Both elements see the same 32 bits of a scalar.
  else if (Src.Op.isConstant())
    Src.Op.Value >>= 32;
  else
    Src.Op = Src.Op.part(1);
}

Action amdgpu_run::bindPacked(const Operation &Op, Instruction &I,
                              const GPU &Target) {
  // From gfx11, v_pk_fmac_f16 repeats an inline constant in both halves.
  bool Repeats = Op.has(Accumulates) && Target.Generation >= 11 &&
                 I.Operands.size() > 1 && I.Operands[1].Kind == Operand::Real;
  VectorStep Low(Op, I, Target), High = Low;
  auto Select = [&](VectorStep &Step, unsigned Upper, unsigned Negated) {
    for (auto [N, Src] : enumerate(Step.Sources)) {
      if (Upper >> N & 1)
        selectUpper(Src, Target);
      Src.Op.Neg = Negated >> N & 1;
      if (Src.Op.Neg && !Src.Type.isFloat())
        I.reject();
    }
  };
  unsigned LowFrom = I.takeMask("op_sel");
  unsigned HighFrom = I.takeMask("op_sel_hi", Repeats ? 6 : 7);
  // v_pk_mov_b32 takes one element from each source, both chosen by op_sel.
  bool IsMove = I.Name == "v_pk_mov_b32";
  Select(Low, LowFrom, I.takeMask("neg_lo"));
  Select(High, IsMove ? LowFrom : HighFrom, I.takeMask("neg_hi"));
  if (IsMove)
    High.Sources.erase(High.Sources.begin());

  if (Low.DestBits == 16) {
    Low.writeHalf(false);
    High.writeHalf(true);
  } else {
    High.Dest = High.Dest.part(1);
  }
  return makeAction(Low, High);
}
