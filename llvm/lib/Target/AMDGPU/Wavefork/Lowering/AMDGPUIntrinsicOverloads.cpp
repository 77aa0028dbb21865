//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "AMDGPUIntrinsicOverloads.h"
#include "AMDGPUExpandArithmetic.h"
#include "AMDGPUInstrInfo.h"
#include "GCNSubtarget.h"
#include "Utils/AMDGPUBaseInfo.h"
#include "llvm/Analysis/VectorUtils.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"
#include "llvm/Target/TargetMachine.h"

using namespace llvm;

/// Calls the same intrinsic as \p Call, in the overload for \p Result and
/// \p Args.
static Value *callAgain(IRBuilder<> &B, IntrinsicInst &Call, Type *Result,
                        ArrayRef<Value *> Args) {
  SmallVector<Type *> ArgTypes, Overload;
  for (Value *Arg : Args)
    ArgTypes.push_back(Arg->getType());
  Intrinsic::getIntrinsicSignature(Call.getIntrinsicID(),
                                   FunctionType::get(Result, ArgTypes, false),
                                   Overload);
  SmallVector<OperandBundleDef> Bundles;
  Call.getOperandBundlesAsDefs(Bundles);
  CallInst *New =
      B.CreateCall(Intrinsic::getOrInsertDeclaration(
                       Call.getModule(), Call.getIntrinsicID(), Overload),
                   Args, Bundles);
  New->setAAMetadata(Call.getAAMetadata());
  return New;
}

static Value *widenReduction(IRBuilder<> &B, IntrinsicInst &Call,
                             bool IsSigned) {
  auto *Ty = dyn_cast<IntegerType>(Call.getType());
  if (!Ty || Ty->getBitWidth() == 32 || Ty->getBitWidth() >= 64)
    return nullptr;
  Type *Wide = B.getIntNTy(alignTo(Ty->getBitWidth(), 32));
  Value *Source = B.CreateIntCast(Call.getArgOperand(0), Wide, IsSigned);
  return B.CreateTrunc(
      callAgain(B, Call, Wide, {Source, Call.getArgOperand(1)}), Ty);
}

/// Whether both selectors have \p Call for its type, which has 16-bit elements.
static bool selectsShorts(const IntrinsicInst &Call, const GCNSubtarget &ST) {
  return ST.has16BitInsts() &&
         isPowerOf2_32(Call.getType()->getPrimitiveSizeInBits()) &&
         Call.getIntrinsicID() != Intrinsic::amdgcn_mov_dpp &&
         Call.getIntrinsicID() != Intrinsic::amdgcn_wave_shuffle;
}

/// Moves a value that does not fill its registers between lanes as whole words.
/// The arguments at \p ValueArgs have its type.
static Value *moveAsWords(IRBuilder<> &B, IntrinsicInst &Call,
                          const GCNSubtarget &ST,
                          ArrayRef<unsigned> ValueArgs) {
  Type *Ty = Call.getType();
  if (Ty->isScalableTy() ||
      (!Ty->isIntOrIntVectorTy() && !Ty->isFPOrFPVectorTy()))
    return nullptr;
  unsigned Bits = Ty->getPrimitiveSizeInBits();
  unsigned ElementBits = Ty->getScalarSizeInBits();
  bool IsNative =
      (ElementBits == 16 ? selectsShorts(Call, ST)
                         : ElementBits == 32 || ElementBits == 64) &&
      (!Ty->isVectorTy() || (Bits % 32 == 0 && Bits > ElementBits));
  if (IsNative || Ty->isIntegerTy(1))
    return nullptr;

  unsigned NumWords = divideCeil(Bits, 32);
  Type *Exact = B.getIntNTy(Bits), *Padded = B.getIntNTy(NumWords * 32);
  Type *Words = FixedVectorType::get(B.getInt32Ty(), NumWords);
  Value *Result = PoisonValue::get(Words);
  for (unsigned Word = 0; Word != NumWords; ++Word) {
    SmallVector<Value *> Args(Call.args());
    for (unsigned I : ValueArgs) {
      // One poison element must not spoil the others.
      Value *Integer = B.CreateBitCast(B.CreateFreeze(Args[I]), Exact);
      Args[I] = B.CreateExtractElement(
          B.CreateBitCast(B.CreateZExt(Integer, Padded), Words), Word);
    }
    Result = B.CreateInsertElement(
        Result, callAgain(B, Call, B.getInt32Ty(), Args), Word);
  }
  return B.CreateBitCast(B.CreateTrunc(B.CreateBitCast(Result, Padded), Exact),
                         Ty);
}

/// A copy that changes the active lanes needs its value in whole registers, and
/// not in a lane mask or in parts of registers.
static Value *copyAsWords(IRBuilder<> &B, IntrinsicInst &Call,
                          const GCNSubtarget &ST) {
  Type *Ty = Call.getType();
  if (isa<FixedVectorType>(Ty) && Ty->getScalarSizeInBits() == 32 &&
      !SIRegisterInfo::getSGPRClassForBitWidth(Ty->getPrimitiveSizeInBits()))
    return AMDGPU::buildEachElement(B, Ty, SmallVector<Value *, 2>(Call.args()),
                                    [&](ArrayRef<Value *> Args) {
                                      return callAgain(
                                          B, Call, Ty->getScalarType(), Args);
                                    });
  if (is_contained({32u, 64u}, Ty->getScalarSizeInBits()))
    return nullptr;
  if (!Ty->isIntegerTy(1))
    return moveAsWords(B, Call, ST, to_vector(seq(Call.arg_size())));
  SmallVector<Value *> Args;
  for (Value *Arg : Call.args())
    Args.push_back(B.CreateZExt(Arg, B.getInt32Ty()));
  return B.CreateTrunc(callAgain(B, Call, B.getInt32Ty(), Args), Ty);
}

/// Not every GPU has the comparisons that are always or never true.
static Value *foldConstantPredicate(IRBuilder<> &B, IntrinsicInst &Call) {
  uint64_t Predicate = cast<ConstantInt>(Call.getArgOperand(2))->getZExtValue();
  if (Predicate != CmpInst::FCMP_FALSE && Predicate != CmpInst::FCMP_TRUE)
    return nullptr;
  return B.CreateIntrinsic(Call.getType(), Intrinsic::amdgcn_ballot,
                           {B.getInt1(Predicate == CmpInst::FCMP_TRUE)});
}

static Value *widenCompare(IRBuilder<> &B, IntrinsicInst &Call) {
  SmallVector<Value *> Args(Call.args());
  Type *Ty = Args[0]->getType();
  if (!Ty->isIntegerTy(8) && !Ty->isBFloatTy())
    return nullptr;
  // A sign extension also keeps the unsigned order.
  for (Value *&Arg : drop_end(Args))
    Arg = Ty->isBFloatTy() ? B.CreateFPExt(Arg, B.getFloatTy())
                           : B.CreateSExt(Arg, B.getInt32Ty());
  return callAgain(B, Call, Call.getType(), Args);
}

static Type *getDataType(const IntrinsicInst &Call) {
  return Call.getType()->isVoidTy() ? Call.getArgOperand(0)->getType()
                                    : Call.getType();
}

/// Repeats a load, a store or a swap with \p Ty as the type of its data.
static Value *accessAs(IRBuilder<> &B, IntrinsicInst &Call, Type *Ty) {
  SmallVector<Value *> Args(Call.args());
  if (Args[0]->getType() == getDataType(Call))
    Args[0] = B.CreateBitCast(Args[0], Ty);
  if (Call.getType()->isVoidTy())
    return callAgain(B, Call, Call.getType(), Args);
  return B.CreateBitCast(callAgain(B, Call, Ty, Args), Call.getType());
}

/// A d16 access is the same instruction for integers, but is selected for half.
static Value *accessAsHalf(IRBuilder<> &B, IntrinsicInst &Call) {
  Type *Data = getDataType(Call);
  if (!Data->isIntOrIntVectorTy(16))
    return nullptr;
  return accessAs(B, Call, Data->getWithNewType(B.getHalfTy()));
}

/// An untyped buffer access only moves bits, but SelectionDAG has no registers
/// for some types of the sizes that it can move.
static Value *accessAsWords(IRBuilder<> &B, IntrinsicInst &Call) {
  Type *Data = getDataType(Call);
  if (Data->isScalableTy())
    return nullptr;
  unsigned Bits = Data->getPrimitiveSizeInBits();
  unsigned ElementBits = Data->getScalarSizeInBits();
  bool LacksRegisters = Data->isFP128Ty() || ElementBits <= 8 ||
                        (ElementBits == 16 && Bits == 96);
  if (!LacksRegisters || !is_contained({16u, 32u, 64u, 96u, 128u}, Bits))
    return nullptr;
  if (Bits <= 32)
    return accessAs(B, Call, B.getIntNTy(Bits));
  return accessAs(B, Call, FixedVectorType::get(B.getInt32Ty(), Bits / 32));
}

/// An image store reads one register or half for each bit of its dmask.
static Value *fitStoreToMask(IRBuilder<> &B, IntrinsicInst &Call) {
  Value *Data = Call.getArgOperand(0);
  auto *Vector = dyn_cast<FixedVectorType>(Data->getType());
  unsigned Lanes = std::max(
      1,
      popcount(cast<ConstantInt>(Call.getArgOperand(1))->getZExtValue() & 0xf));
  unsigned Present = Vector ? Vector->getNumElements() : 1;
  if (Present == Lanes || Data->getType()->isScalableTy() ||
      Data->getType()->getScalarSizeInBits() > 32)
    return nullptr;
  if (!Vector)
    Data = B.CreateVectorSplat(1, Data);
  unsigned Kept = std::min(Present, Lanes);
  SmallVector<Value *> Args(Call.args());
  Args[0] = Lanes == 1 ? B.CreateExtractElement(Data, uint64_t(0))
                       : B.CreateShuffleVector(
                             Data, createSequentialMask(0, Kept, Lanes - Kept));
  return callAgain(B, Call, Call.getType(), Args);
}

/// A sample without a result only warms the cache, and has no encoding for most
/// values of dmask.
static Value *widenUnusedMask(IRBuilder<> &B, IntrinsicInst &Call) {
  SmallVector<Value *> Args(Call.args());
  uint64_t Mask = cast<ConstantInt>(Args[0])->getZExtValue();
  if (Mask == 0x1 || Mask == 0x3 || Mask == 0xf)
    return nullptr;
  Args[0] = B.getInt32(Mask ? 0xf : 0x1);
  return callAgain(B, Call, Call.getType(), Args);
}

namespace {
/// The argument positions of a matrix, and of its element format.
struct MatrixOperand {
  unsigned Matrix, Format;
};
} // end anonymous namespace

/// The instruction takes exactly the registers that the format fills. A matrix
/// of 8-bit elements takes \p MaxWords.
static Value *fitMatricesToFormats(IRBuilder<> &B, IntrinsicInst &Call,
                                   ArrayRef<MatrixOperand> Operands,
                                   unsigned MaxWords) {
  SmallVector<Value *> Args(Call.args());
  for (auto [Matrix, Format] : Operands) {
    using namespace AMDGPU::WMMA;
    uint64_t Kind = cast<ConstantInt>(Args[Format])->getZExtValue();
    unsigned Bits = Kind == MATRIX_FMT_FP4                             ? 4
                    : Kind == MATRIX_FMT_FP6 || Kind == MATRIX_FMT_BF6 ? 6
                                                                       : 8;
    unsigned Words = MaxWords * Bits / 8;
    auto *Vector = dyn_cast<FixedVectorType>(Args[Matrix]->getType());
    if (Vector && Vector->getNumElements() > Words)
      Args[Matrix] = B.CreateShuffleVector(Args[Matrix],
                                           createSequentialMask(0, Words, 0));
  }
  return equal(Args, Call.args()) ? nullptr
                                  : callAgain(B, Call, Call.getType(), Args);
}

/// The index of a sparse matrix product is an integer of at most one register,
/// or of two where the product sums 128 elements.
static Value *fitSparseIndex(IRBuilder<> &B, IntrinsicInst &Call,
                             StringRef Name) {
  SmallVector<Value *> Args(Call.args());
  bool HasModifiers = Args.size() > 6;
  Value *&Index = Args[HasModifiers ? 5 : 3];
  Type *Ty = Index->getType();
  unsigned MaxBits = Name.contains("x128.") ? 64 : 32;
  if (Ty->isScalableTy() ||
      (!Ty->isVectorTy() && Ty->getIntegerBitWidth() <= MaxBits))
    return nullptr;
  Index = B.CreateBitCast(Index, B.getIntNTy(Ty->getPrimitiveSizeInBits()));
  Index = B.CreateZExtOrTrunc(Index, B.getIntNTy(MaxBits));
  return callAgain(B, Call, Call.getType(), Args);
}

static Value *rewrite(IntrinsicInst &Call, const GCNSubtarget &ST) {
  IRBuilder<> B(&Call);
  switch (Call.getIntrinsicID()) {
  case Intrinsic::amdgcn_wave_reduce_max:
  case Intrinsic::amdgcn_wave_reduce_min:
    return widenReduction(B, Call, /*IsSigned=*/true);
  case Intrinsic::amdgcn_wave_reduce_add:
  case Intrinsic::amdgcn_wave_reduce_and:
  case Intrinsic::amdgcn_wave_reduce_or:
  case Intrinsic::amdgcn_wave_reduce_sub:
  case Intrinsic::amdgcn_wave_reduce_umax:
  case Intrinsic::amdgcn_wave_reduce_umin:
  case Intrinsic::amdgcn_wave_reduce_xor:
    return widenReduction(B, Call, /*IsSigned=*/false);
  case Intrinsic::amdgcn_mov_dpp:
  case Intrinsic::amdgcn_mov_dpp8:
  case Intrinsic::amdgcn_permlane64:
  case Intrinsic::amdgcn_readfirstlane:
  case Intrinsic::amdgcn_readlane:
  case Intrinsic::amdgcn_wave_shuffle:
    return moveAsWords(B, Call, ST, {0});
  case Intrinsic::amdgcn_permlane16:
  case Intrinsic::amdgcn_permlanex16:
  case Intrinsic::amdgcn_update_dpp:
    return moveAsWords(B, Call, ST, {0, 1});
  case Intrinsic::amdgcn_writelane:
    return moveAsWords(B, Call, ST, {0, 2});
  case Intrinsic::amdgcn_set_inactive:
  case Intrinsic::amdgcn_softwqm:
  case Intrinsic::amdgcn_strict_wqm:
  case Intrinsic::amdgcn_strict_wwm:
  case Intrinsic::amdgcn_wqm:
  case Intrinsic::amdgcn_wwm:
    return copyAsWords(B, Call, ST);
  case Intrinsic::amdgcn_fdot2c_f32_bf16:
    // It has no pattern. The other one gives v_dot2c_f32_bf16 where it can.
    return ST.hasDot13Insts()
               ? B.CreateIntrinsic(Intrinsic::amdgcn_fdot2_f32_bf16,
                                   SmallVector<Value *>(Call.args()))
               : nullptr;
  case Intrinsic::amdgcn_fcmp:
    if (Value *Mask = foldConstantPredicate(B, Call))
      return Mask;
    [[fallthrough]];
  case Intrinsic::amdgcn_icmp:
    return widenCompare(B, Call);
  case Intrinsic::amdgcn_raw_buffer_load:
  case Intrinsic::amdgcn_raw_buffer_store:
  case Intrinsic::amdgcn_raw_ptr_buffer_load:
  case Intrinsic::amdgcn_raw_ptr_buffer_store:
  case Intrinsic::amdgcn_struct_buffer_load:
  case Intrinsic::amdgcn_struct_buffer_store:
  case Intrinsic::amdgcn_struct_ptr_buffer_load:
  case Intrinsic::amdgcn_struct_ptr_buffer_store:
    return accessAsWords(B, Call);
  case Intrinsic::amdgcn_raw_buffer_atomic_swap:
  case Intrinsic::amdgcn_raw_ptr_buffer_atomic_swap:
  case Intrinsic::amdgcn_struct_buffer_atomic_swap:
  case Intrinsic::amdgcn_struct_ptr_buffer_atomic_swap:
    return Call.getType()->isDoubleTy() ? accessAs(B, Call, B.getInt64Ty())
                                        : nullptr;
  case Intrinsic::amdgcn_raw_ptr_tbuffer_load:
  case Intrinsic::amdgcn_raw_ptr_tbuffer_store:
  case Intrinsic::amdgcn_raw_tbuffer_load:
  case Intrinsic::amdgcn_raw_tbuffer_store:
  case Intrinsic::amdgcn_struct_ptr_tbuffer_load:
  case Intrinsic::amdgcn_struct_ptr_tbuffer_store:
  case Intrinsic::amdgcn_struct_tbuffer_load:
  case Intrinsic::amdgcn_struct_tbuffer_store:
    return accessAsHalf(B, Call);
  case Intrinsic::amdgcn_mfma_scale_f32_16x16x128_f8f6f4:
  case Intrinsic::amdgcn_mfma_scale_f32_32x32x64_f8f6f4:
    return fitMatricesToFormats(B, Call, {{0, 3}, {1, 4}}, 8);
  case Intrinsic::amdgcn_wmma_f32_16x16x128_f8f6f4:
  case Intrinsic::amdgcn_wmma_scale16_f32_16x16x128_f8f6f4:
  case Intrinsic::amdgcn_wmma_scale_f32_16x16x128_f8f6f4:
    return fitMatricesToFormats(B, Call, {{1, 0}, {3, 2}}, 16);
  default:
    break;
  }

  StringRef Name = Intrinsic::getBaseName(Call.getIntrinsicID());
  if (Name.starts_with("llvm.amdgcn.swmmac."))
    return fitSparseIndex(B, Call, Name);

  const auto *Image = AMDGPU::getImageDimIntrinsicInfo(Call.getIntrinsicID());
  if (!Image)
    return nullptr;
  const auto *Base = AMDGPU::getMIMGBaseOpcodeInfo(Image->BaseOpcode);
  if (Base->Store)
    return fitStoreToMask(B, Call);
  if (Base->NoReturn && !Base->Atomic)
    return widenUnusedMask(B, Call);
  return Base->HasD16 ? accessAsHalf(B, Call) : nullptr;
}

bool AMDGPU::rewriteIntrinsicOverload(Function &Declaration,
                                      const TargetMachine &TM) {
  Intrinsic::ID ID = Declaration.getIntrinsicID();
  if (!Declaration.isTargetIntrinsic() ||
      (!Intrinsic::isOverloaded(ID) && ID != Intrinsic::amdgcn_fdot2c_f32_bf16))
    return false;
  bool Changed = false;
  for (User *U : make_early_inc_range(Declaration.users())) {
    auto *Call = dyn_cast<IntrinsicInst>(U);
    if (!Call)
      continue;
    Value *New =
        rewrite(*Call, TM.getSubtarget<GCNSubtarget>(*Call->getFunction()));
    if (!New)
      continue;
    Call->replaceAllUsesWith(New);
    Call->eraseFromParent();
    Changed = true;
  }
  return Changed;
}
