//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "AMDGPUIntrinsicRequirements.h"
#include "AMDGPUInstrInfo.h"
#include "GCNSubtarget.h"
#include "Utils/AMDGPUBaseInfo.h"
#include "Wavefork/Machine/SIDPPControl.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"
#include "llvm/Support/GlobPattern.h"

using namespace llvm;

/// Without -mcpu, code is that of gfx6, but most of its features are not set.
static bool isDefaultGPU(const GCNSubtarget &ST) {
  return ST.getCPU().empty() || ST.getCPU().starts_with("generic");
}

namespace {

struct Requirement {
  StringLiteral Pattern;
  bool (*IsMet)(const GCNSubtarget &);
  StringLiteral Text;
};

struct OverloadSet {
  StringLiteral Pattern;
  StringLiteral Types;
};

} // end anonymous namespace

static constexpr Requirement Requirements[] = {
#define NEEDS(Pattern, Condition, Text)                                        \
  {Pattern, [](const GCNSubtarget &ST) -> bool { return Condition; }, Text},
#include "AMDGPUIntrinsicRequirements.def"
};

static constexpr OverloadSet OverloadSets[] = {
#define OVERLOADS(Pattern, Types) {Pattern, Types},
#include "AMDGPUIntrinsicRequirements.def"
};

static bool matches(StringRef Pattern, StringRef Name) {
  // Most rows differ in their first letters, and need not be compiled.
  return Name.starts_with(Pattern.take_front(Pattern.find_first_of("*{"))) &&
         cantFail(GlobPattern::create(Pattern, /*MaxSubPatterns=*/1024))
             .match(Name);
}

static constexpr StringLiteral Prefix = "llvm.amdgcn.";

const AMDGPUIntrinsicRequirements::Entry &
AMDGPUIntrinsicRequirements::lookUp(const IntrinsicInst &Call) {
  StringRef Name = Call.getCalledFunction()->getName().substr(Prefix.size());
  auto [It, IsNew] = Entries.try_emplace(Name);
  Entry &Found = It->second;
  if (!IsNew)
    return Found;

  for (auto [Index, Row] : enumerate(Requirements))
    if (matches(Row.Pattern, Name))
      Found.Requirements.push_back(Index);
  StringRef Base =
      Intrinsic::getBaseName(Call.getIntrinsicID()).substr(Prefix.size());
  if (Base != Name)
    for (const OverloadSet &Row : OverloadSets)
      if (matches(Row.Pattern, Base) &&
          !matches(Row.Types, Name.substr(Base.size() + 1)))
        Found.OtherOverloads = Row.Types;
  return Found;
}

static uint64_t getImmediate(const IntrinsicInst &Call, unsigned Index) {
  return cast<ConstantInt>(Call.getArgOperand(Index))->getZExtValue();
}

static unsigned countElements(const Type *Ty) {
  const auto *Vector = dyn_cast<FixedVectorType>(Ty);
  return Vector ? Vector->getNumElements() : 1;
}

/// \returns the type that a buffer or image intrinsic loads or stores. Sets
/// \p HasStatus if the result is a pair of it and a texture-fail status.
static Type *getDataType(const IntrinsicInst &Call, bool &HasStatus) {
  Type *Ty = Call.getType();
  HasStatus = Ty->isStructTy() && Ty->getStructNumElements() == 2 &&
              Ty->getStructElementType(1)->isIntegerTy(32);
  if (HasStatus)
    return Ty->getStructElementType(0);
  return Ty->isVoidTy() ? Call.getArgOperand(0)->getType() : Ty;
}

static constexpr StringRef NoSuchType = "there is no instruction for this type";
static constexpr StringRef NoStatus = "it needs texture-fail results";

static StringRef checkComponents(Type *Data, unsigned MaxElements,
                                 const GCNSubtarget &ST) {
  Type *Element = Data->getScalarType();
  if (countElements(Data) > MaxElements)
    return NoSuchType;
  if (Element->isHalfTy() || Element->isIntegerTy(16))
    return ST.hasD16Images() ? "" : "16-bit data needs gfx8 or later";
  return Element->isFloatTy() || Element->isIntegerTy(32) ? StringRef()
                                                          : NoSuchType;
}

static StringRef checkBuffer(const IntrinsicInst &Call, StringRef Name,
                             const GCNSubtarget &ST) {
  bool HasStatus;
  Type *Data = getDataType(Call, HasStatus);
  bool IsTyped = Name.contains("tbuffer");
  bool IsScalar = Name.starts_with("s.");
  bool IsFormatted = IsTyped || Name.ends_with(".format");
  if (Data->isAggregateType() ||
      (HasStatus && (IsTyped || IsScalar ||
                     (IsFormatted && Data->getScalarSizeInBits() != 32))))
    return NoSuchType;
  if (HasStatus && ST.hasGFX90AInsts() && !ST.hasGFX1250Insts())
    return NoStatus;
  if (IsTyped && Call.getType()->isVoidTy() && Data->isIntegerTy(8))
    return "";
  if (IsFormatted)
    return checkComponents(Data, 4, ST);

  uint64_t Bits = Call.getDataLayout().getTypeSizeInBits(Data);
  if (Bits == 8 || Bits == 16)
    return !IsScalar || ST.hasScalarSubwordLoads()
               ? ""
               : "8-bit and 16-bit data needs gfx12 or later";
  bool Fits = Bits <= 128 || (IsScalar && (Bits == 256 || Bits == 512));
  return Bits % 32 == 0 && Fits ? StringRef() : NoSuchType;
}

static StringRef checkImageAddress(const IntrinsicInst &Call,
                                   const AMDGPU::ImageDimIntrinsicInfo &Info,
                                   const GCNSubtarget &ST) {
  auto GetType = [&](unsigned I) { return Call.getArgOperand(I)->getType(); };
  auto Is16Bit = [&](unsigned I) {
    return GetType(I)->isHalfTy() || GetType(I)->isIntegerTy(16);
  };
  for (unsigned I = Info.VAddrStart; I != Info.VAddrEnd; ++I)
    if (!Is16Bit(I) && !GetType(I)->isFloatTy() && !GetType(I)->isIntegerTy(32))
      return "an address must have 16 or 32 bits";

  bool IsA16 = Is16Bit(Info.CoordStart);
  if (IsA16 && !ST.hasA16())
    return "16-bit addresses need the feature a16";
  if (Info.NumGradients && Is16Bit(Info.GradientStart) != IsA16 && !ST.hasG16())
    return "gradients of another size than the address need the feature g16";
  if (Info.NumBiasArgs && Is16Bit(Info.BiasIndex) != IsA16)
    return "the bias must have the size of the address";
  return "";
}

static bool isDescriptor(const Value *V, unsigned Words) {
  return V->getType()->isIntOrIntVectorTy(32) &&
         countElements(V->getType()) == Words;
}

/// gfx90a has only some of the image instructions of gfx9.
static bool hasGFX90AEncoding(unsigned BaseOpcode) {
  for (unsigned Address = 1; Address <= 4; ++Address)
    for (unsigned Data : {1, 2})
      if (AMDGPU::getMIMGOpcode(BaseOpcode, AMDGPU::MIMGEncGfx90a, Data,
                                Address) != -1)
        return true;
  return false;
}

static StringRef checkImage(const IntrinsicInst &Call,
                            const AMDGPU::ImageDimIntrinsicInfo &Info,
                            const GCNSubtarget &ST) {
  const AMDGPU::MIMGBaseOpcodeInfo &Base =
      *AMDGPU::getMIMGBaseOpcodeInfo(Info.BaseOpcode);
  if (ST.hasGFX90AInsts() && !hasGFX90AEncoding(Info.BaseOpcode))
    return "it needs the feature extended-image-insts";
  const Value *Resource = Call.getArgOperand(Info.RsrcIndex);
  if (!isDescriptor(Resource, 8))
    return "the resource must be <8 x i32>";
  if (Base.Sampler && !isDescriptor(Call.getArgOperand(Info.SampIndex), 4))
    return "the sampler must be <4 x i32>";
  if (StringRef Why = checkImageAddress(Call, Info, ST); !Why.empty())
    return Why;
  uint64_t TexFail = getImmediate(Call, Info.TexFailCtrlIndex);
  if ((TexFail & 1) && ST.hasGFX90AInsts())
    return NoStatus;
  bool HasStatus;
  Type *Data = getDataType(Call, HasStatus);
  if (HasStatus != (TexFail != 0))
    return "the result must have a status exactly if texfailctrl is set";
  if (Call.getType()->isVoidTy() && !Base.Store)
    return "";

  if (Base.Atomic) {
    uint64_t Bits = Data->getPrimitiveSizeInBits().getKnownMinValue();
    bool IsPacked = Info.BaseOpcode == AMDGPU::IMAGE_ATOMIC_PK_ADD_F16 ||
                    Info.BaseOpcode == AMDGPU::IMAGE_ATOMIC_PK_ADD_BF16;
    bool Fits =
        !HasStatus && (Bits == 32 || Bits == 64) &&
        (IsPacked ? Data->getScalarSizeInBits() == 16 : !Data->isVectorTy());
    return Fits ? StringRef() : NoSuchType;
  }
  if (Data->getScalarSizeInBits() == 16 && !Base.HasD16)
    return NoSuchType;
  unsigned Selected = popcount(getImmediate(Call, Info.DMaskIndex));
  if (Base.Gather4 && Selected != 1)
    return "dmask must select one component";
  if (!Base.Store && (Base.Gather4 ? 4 : Selected) > countElements(Data))
    return "dmask selects more components than the result has";
  return checkComponents(Data, 4, ST);
}

static StringRef checkLDSLoadSize(uint64_t Bytes, const GCNSubtarget &ST) {
  if (Bytes == 12 || Bytes == 16)
    return ST.hasLDSLoadB96_B128() ? ""
                                   : "this size needs the feature gfx950-insts";
  return Bytes == 1 || Bytes == 2 || Bytes == 4
             ? ""
             : "the size must be 1, 2, 4, 12 or 16";
}

static StringRef checkExportTarget(uint64_t Target, const GCNSubtarget &ST) {
  StringRef Name;
  int Index;
  return AMDGPU::Exp::getTgtName(Target, Name, Index) &&
                 AMDGPU::Exp::isSupportedTgtId(Target, ST)
             ? ""
             : "it has no such export target";
}

static bool hasAggregateOverload(const IntrinsicInst &Call) {
  auto IsAggregate = [](Type *Ty) { return Ty->isAggregateType(); };
  if (none_of(Call.getFunctionType()->subtypes(), IsAggregate))
    return false;
  SmallVector<Type *> Overload;
  Intrinsic::getIntrinsicSignature(Call.getCalledFunction(), Overload);
  return any_of(Overload, IsAggregate);
}

/// The checks that depend on more than the name.
static StringRef checkOperands(const IntrinsicInst &Call,
                               const GCNSubtarget &ST) {
  Intrinsic::ID ID = Call.getIntrinsicID();
  switch (ID) {
  case Intrinsic::amdgcn_exp:
  case Intrinsic::amdgcn_exp_compr:
  case Intrinsic::amdgcn_exp_row:
    return checkExportTarget(getImmediate(Call, 0), ST);
  case Intrinsic::amdgcn_mov_dpp:
    return AMDGPU::checkDPPControl(getImmediate(Call, 1), ST);
  case Intrinsic::amdgcn_update_dpp:
    if (hasAggregateOverload(Call))
      return NoSuchType;
    return AMDGPU::checkDPPControl(getImmediate(Call, 2), ST);
  case Intrinsic::amdgcn_global_load_lds:
  case Intrinsic::amdgcn_load_to_lds:
  case Intrinsic::amdgcn_raw_buffer_load_lds:
  case Intrinsic::amdgcn_raw_ptr_buffer_load_lds:
  case Intrinsic::amdgcn_struct_buffer_load_lds:
  case Intrinsic::amdgcn_struct_ptr_buffer_load_lds:
    return checkLDSLoadSize(getImmediate(Call, 2), ST);
  case Intrinsic::amdgcn_ballot:
    // The ballot of a constant is zero or a part of EXEC.
    return Call.getType()->isIntegerTy(32) && ST.isWave64() &&
                   !isa<Constant>(Call.getArgOperand(0))
               ? "it needs the feature wavefrontsize32"
               : "";
  case Intrinsic::amdgcn_implicit_buffer_ptr:
    return ST.isAmdHsaOrMesa(*Call.getFunction())
               ? "the HSA and Mesa ABIs do not have it"
               : "";
  default:
    break;
  }

  if (const auto *Image = AMDGPU::getImageDimIntrinsicInfo(ID))
    return checkImage(Call, *Image, ST);
  StringRef Name = Intrinsic::getBaseName(ID).substr(Prefix.size());
  if (matches("{raw,struct,s}.*buffer.{load,store}{,.format}", Name))
    return checkBuffer(Call, Name, ST);

  // The others take no aggregate, except to pass it on.
  if (ID == Intrinsic::amdgcn_call_whole_wave ||
      ID == Intrinsic::amdgcn_cs_chain || ID == Intrinsic::amdgcn_dead)
    return "";
  return hasAggregateOverload(Call) ? NoSuchType : "";
}

static bool hasNoRegisterClass(Type *Ty) {
  Type *Scalar = Ty->getScalarType();
  return Ty->isScalableTy() || Scalar->isTargetExtTy() ||
         Scalar->isX86_FP80Ty() || Scalar->isPPC_FP128Ty();
}

std::string AMDGPUIntrinsicRequirements::findObstacle(const IntrinsicInst &Call,
                                                      const GCNSubtarget &ST) {
  const Entry &Found = lookUp(Call);
  for (unsigned Index : Found.Requirements)
    if (!Requirements[Index].IsMet(ST))
      return ("it needs " + Requirements[Index].Text).str();
  if (!Found.OtherOverloads.empty())
    return ("its overloads are " + Found.OtherOverloads).str();
  if (any_of(Call.getFunctionType()->subtypes(), hasNoRegisterClass))
    return NoSuchType.str();
  return checkOperands(Call, ST).str();
}
