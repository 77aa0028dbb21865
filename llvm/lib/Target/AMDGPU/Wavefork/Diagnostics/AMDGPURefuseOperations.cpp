//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Each operation is removed once it is reported. Compilation so goes on, both
/// selectors see the same input, and one run reports every error of a module.
///
//===----------------------------------------------------------------------===//

#include "AMDGPURefuseOperations.h"
#include "AMDGPUUnsupported.h"
#include "GCNSubtarget.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/Analysis/VectorUtils.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"
#include "llvm/Support/AMDGPUAddrSpace.h"
#include "llvm/Target/TargetMachine.h"
#include "llvm/Transforms/Utils/Local.h"

using namespace llvm;

namespace {

struct Refusal {
  std::string What;
  StringRef Why;
  /// The operand at fault, unless that is the instruction as a whole.
  Use *Operand = nullptr;
};

using Verdict = std::optional<Refusal>;

} // end anonymous namespace

static constexpr StringLiteral NeedsLibrary = "it needs a math library";

static std::string describe(const Instruction &I, const Type *Ty) {
  if (const auto *II = dyn_cast<IntrinsicInst>(&I))
    return II->getCalledFunction()->getName().str();
  std::string Text;
  raw_string_ostream OS(Text);
  if (isa<LoadInst, StoreInst>(I) && I.isAtomic())
    OS << "atomic ";
  OS << I.getOpcodeName();
  if (Ty)
    OS << " of " << *Ty;
  return Text;
}

static bool isWideFloat(const Type *Ty) {
  return Ty->isFPOrFPVectorTy() && Ty->getScalarSizeInBits() > 64;
}

static Verdict checkWideFloat(const Instruction &I) {
  StringRef Why = "floating point wider than 64 bits needs a library";
  if (isWideFloat(I.getOperand(0)->getType()))
    return Refusal{describe(I, I.getOperand(0)->getType()), Why};
  if (isWideFloat(I.getType()))
    return Refusal{describe(I, I.getType()), Why};
  return std::nullopt;
}

static Verdict checkRegister(const IntrinsicInst &II, const GCNSubtarget &ST) {
  const auto *Node =
      cast<MDNode>(cast<MetadataAsValue>(II.getArgOperand(0))->getMetadata());
  StringRef Name = cast<MDString>(Node->getOperand(0))->getString();
  auto Refuse = [&](StringRef Why) {
    return Refusal{(describe(II, nullptr) + " of \"" + Name + "\"").str(), Why};
  };
  unsigned Bits = StringSwitch<unsigned>(Name)
                      .Cases({"exec", "flat_scratch"}, 64)
                      .Cases({"exec_lo", "exec_hi", "m0"}, 32)
                      .Cases({"flat_scratch_lo", "flat_scratch_hi"}, 32)
                      .Default(0);
  if (!Bits)
    return Refuse("only m0, exec, flat_scratch and their halves can be named");
  if (Name.starts_with("flat_scratch") && !ST.hasFlatScrRegister())
    return Refuse("it needs flat addressing");
  Type *Ty = II.arg_size() > 1 ? II.getArgOperand(1)->getType() : II.getType();
  if (Ty->getPrimitiveSizeInBits() != TypeSize::getFixed(Bits))
    return Refuse("the type does not have the size of the register");
  return std::nullopt;
}

static Verdict checkIntrinsic(const IntrinsicInst &II, const GCNSubtarget &ST) {
  auto Refuse = [&](StringRef Why) {
    return Refusal{describe(II, nullptr), Why};
  };
  switch (II.getIntrinsicID()) {
  case Intrinsic::acos:
  case Intrinsic::asin:
  case Intrinsic::atan:
  case Intrinsic::atan2:
  case Intrinsic::cosh:
  case Intrinsic::sincospi:
  case Intrinsic::sinh:
  case Intrinsic::tan:
  case Intrinsic::tanh:
    return Refuse(NeedsLibrary);
  case Intrinsic::cos:
  case Intrinsic::exp:
  case Intrinsic::exp10:
  case Intrinsic::exp2:
  case Intrinsic::log:
  case Intrinsic::log10:
  case Intrinsic::log2:
  case Intrinsic::pow:
  case Intrinsic::sin:
  case Intrinsic::sincos:
    if (II.getArgOperand(0)->getType()->getScalarSizeInBits() > 32)
      return Refuse(NeedsLibrary);
    return std::nullopt;
  case Intrinsic::fptrunc_round:
    if (cast<MDString>(
            cast<MetadataAsValue>(II.getArgOperand(1))->getMetadata())
            ->getString() == "round.tonearestaway")
      return Refuse("there is no mode that rounds ties away from zero");
    return checkWideFloat(II);
  case Intrinsic::frexp:
  case Intrinsic::llround:
  case Intrinsic::lround:
  case Intrinsic::modf:
  case Intrinsic::vector_reduce_fadd:
  case Intrinsic::vector_reduce_fmax:
  case Intrinsic::vector_reduce_fmaximum:
  case Intrinsic::vector_reduce_fmin:
  case Intrinsic::vector_reduce_fminimum:
  case Intrinsic::vector_reduce_fmul:
    return checkWideFloat(II);
  case Intrinsic::copysign:
  case Intrinsic::fabs:
  case Intrinsic::is_fpclass:
    // These only look at bits.
    return std::nullopt;
  case Intrinsic::read_register:
  case Intrinsic::read_volatile_register:
  case Intrinsic::write_register:
    return checkRegister(II, ST);
  case Intrinsic::addressofreturnaddress:
    return Refuse("the return address is kept in registers");
  case Intrinsic::thread_pointer:
    return Refuse("there is no thread-local storage");
  case Intrinsic::vscale:
    return Refuse("there are no scalable vectors");
  case Intrinsic::stackguard:
  case Intrinsic::stackprotector:
    return Refuse("there is no stack protector");
  case Intrinsic::eh_dwarf_cfa:
  case Intrinsic::eh_return_i32:
  case Intrinsic::eh_return_i64:
  case Intrinsic::eh_sjlj_longjmp:
  case Intrinsic::eh_sjlj_setjmp:
  case Intrinsic::localescape:
  case Intrinsic::localrecover:
    return Refuse("the stack cannot be unwound");
  case Intrinsic::adjust_trampoline:
  case Intrinsic::clear_cache:
  case Intrinsic::experimental_patchpoint:
  case Intrinsic::experimental_patchpoint_void:
  case Intrinsic::experimental_stackmap:
  case Intrinsic::init_trampoline:
    return Refuse("code cannot be written or patched at run time");
  default:
    if (isa<ConstrainedFPIntrinsic>(II) ||
        isTriviallyVectorizable(II.getIntrinsicID()))
      return checkWideFloat(II);
    return std::nullopt;
  }
}

static Verdict checkCallingConv(CallingConv::ID CC) {
  switch (CC) {
  case CallingConv::AMDGPU_CS:
  case CallingConv::AMDGPU_CS_Chain:
  case CallingConv::AMDGPU_CS_ChainPreserve:
  case CallingConv::AMDGPU_ES:
  case CallingConv::AMDGPU_Gfx:
  case CallingConv::AMDGPU_Gfx_WholeWave:
  case CallingConv::AMDGPU_GS:
  case CallingConv::AMDGPU_HS:
  case CallingConv::AMDGPU_KERNEL:
  case CallingConv::AMDGPU_LS:
  case CallingConv::AMDGPU_PS:
  case CallingConv::AMDGPU_VS:
  case CallingConv::C:
  case CallingConv::Cold:
  case CallingConv::Fast:
  case CallingConv::SPIR_KERNEL:
    return std::nullopt;
  default:
    return Refusal{"calling convention " + utostr(CC),
                   "use the C, fast, cold or an AMDGPU convention"};
  }
}

static Verdict checkSyncScope(const Instruction &I) {
  StringRef Name = *I.getContext().getSyncScopeName(*getAtomicSyncScopeID(&I));
  StringRef Scope = Name;
  if (is_contained({"", "one-as"}, Scope))
    return std::nullopt;
  Scope.consume_back("-one-as");
  if (is_contained(
          {"agent", "cluster", "workgroup", "wavefront", "singlethread"},
          Scope))
    return std::nullopt;
  return Refusal{
      (describe(I, nullptr) + " with syncscope(\"" + Name + "\")").str(),
      "the scopes are agent, cluster, workgroup, wavefront and singlethread"};
}

/// Looks in \p C for an address that does not exist.
static Verdict checkConstant(const Constant &C) {
  if (const auto *GV = dyn_cast<GlobalValue>(&C)) {
    if (GV->isThreadLocal())
      return Refusal{("thread-local variable '" + GV->getName() + "'").str(),
                     "there is no thread-local storage"};
    if (GV->getAddressSpace() == AMDGPUAS::PRIVATE_ADDRESS)
      return Refusal{("private global '" + GV->getName() + "'").str(),
                     "private memory only holds the stack"};
    return std::nullopt;
  }
  if (isa<BlockAddress>(C))
    return Refusal{"blockaddress", "only a computed goto can use a label"};
  for (const Value *Operand : C.operand_values())
    if (Verdict Refused = checkConstant(*cast<Constant>(Operand)))
      return Refused;
  return std::nullopt;
}

static Verdict checkOpcode(const Instruction &I, const GCNSubtarget &ST) {
  switch (I.getOpcode()) {
  case Instruction::FAdd:
  case Instruction::FCmp:
  case Instruction::FDiv:
  case Instruction::FMul:
  case Instruction::FPExt:
  case Instruction::FPToSI:
  case Instruction::FPToUI:
  case Instruction::FPTrunc:
  case Instruction::FRem:
  case Instruction::FSub:
  case Instruction::SIToFP:
  case Instruction::UIToFP:
    return checkWideFloat(I);
  case Instruction::VAArg:
    return Refusal{"va_arg", "the front end has to expand it, as clang does"};
  case Instruction::Call:
    if (const auto *II = dyn_cast<IntrinsicInst>(&I))
      return checkIntrinsic(*II, ST);
    if (cast<CallInst>(I).isInlineAsm())
      return std::nullopt;
    return checkCallingConv(cast<CallInst>(I).getCallingConv());
  default:
    return I.isAtomic() ? checkSyncScope(I) : std::nullopt;
  }
}

static Verdict checkOperation(Instruction &I, const GCNSubtarget &ST) {
  if (Verdict Refused = checkOpcode(I, ST))
    return Refused;
  for (Use &Operand : I.operands()) {
    const auto *C = dyn_cast<Constant>(Operand);
    if (Verdict Refused = C ? checkConstant(*C) : std::nullopt) {
      // An intrinsic may insist on a global.
      if (!isa<IntrinsicInst>(I))
        Refused->Operand = &Operand;
      return Refused;
    }
  }
  return std::nullopt;
}

static Verdict checkAtomic(const Instruction &I, const TargetLowering &TLI) {
  if (isa<FenceInst>(I))
    return std::nullopt;

  Align Alignment;
  const Value *Written = nullptr;
  if (const auto *RMW = dyn_cast<AtomicRMWInst>(&I)) {
    Alignment = RMW->getAlign();
    Written = RMW->getPointerOperand();
  } else if (const auto *CAS = dyn_cast<AtomicCmpXchgInst>(&I)) {
    Alignment = CAS->getAlign();
    Written = CAS->getPointerOperand();
  } else {
    Alignment = getLoadStoreAlignment(&I);
  }

  Type *Ty = I.getAccessType();
  uint64_t Size = I.getDataLayout().getTypeStoreSize(Ty);
  if (Size * 8 > TLI.getMaxAtomicSizeInBitsSupported())
    return Refusal{describe(I, Ty), "an atomic access has at most 64 bits"};
  if (Alignment.value() < Size)
    return Refusal{describe(I, Ty),
                   "an atomic access must be aligned to its size"};
  if (Written && AMDGPU::isConstantAddressSpace(
                     Written->getType()->getPointerAddressSpace()))
    return Refusal{describe(I, Ty), "constant memory cannot be written"};
  return std::nullopt;
}

static Verdict checkFatPointers(const Instruction &I) {
  const auto *II = dyn_cast<IntrinsicInst>(&I);
  if (!II || !II->getCalledFunction()->isTargetIntrinsic() ||
      II->getIntrinsicID() == Intrinsic::amdgcn_load_to_lds)
    return std::nullopt;
  ArrayRef<Type *> Types = II->getFunctionType()->subtypes();
  if (II->getIntrinsicID() == Intrinsic::amdgcn_make_buffer_rsrc)
    Types = Types.drop_front();
  for (const Type *Ty : Types)
    if (Ty->isPtrOrPtrVectorTy() &&
        Ty->getPointerAddressSpace() == AMDGPUAS::BUFFER_FAT_POINTER)
      return Refusal{describe(I, nullptr), "it does not take a fat pointer"};
  return std::nullopt;
}

static bool refuse(Function &F, const MCSubtargetInfo &ST,
                   function_ref<Verdict(Instruction &)> Check) {
  if (none_of(instructions(F), [&](Instruction &I) { return Check(I); }))
    return false;

  // What is unused, constant or never reached is no error, even at -O0.
  do {
    for (BasicBlock &BB : F)
      SimplifyInstructionsInBlock(&BB);
  } while (removeUnreachableBlocks(F));

  for (Instruction &I : make_early_inc_range(instructions(F))) {
    while (Verdict Refused = Check(I)) {
      AMDGPU::reportUnsupported(F, ST, I.getDebugLoc(), Refused->What,
                                Refused->Why);
      if (Use *Operand = Refused->Operand) {
        Value *Old = *Operand;
        I.replaceUsesOfWith(Old, PoisonValue::get(Old->getType()));
        continue;
      }
      if (!I.use_empty())
        I.replaceAllUsesWith(PoisonValue::get(I.getType()));
      I.eraseFromParent();
      break;
    }
  }
  return true;
}

bool AMDGPU::refuseBeforeExpansion(Function &F, const TargetMachine &TM) {
  const GCNSubtarget &ST = TM.getSubtarget<GCNSubtarget>(F);
  const TargetLowering &TLI = *ST.getTargetLowering();
  return refuse(F, ST, [&](Instruction &I) {
    return I.isAtomic() ? checkAtomic(I, TLI) : checkFatPointers(I);
  });
}

bool AMDGPU::refuseOperations(Function &F, const TargetMachine &TM) {
  const GCNSubtarget &ST = TM.getSubtarget<GCNSubtarget>(F);
  Verdict Refused = checkCallingConv(F.getCallingConv());
  if (Refused) {
    reportUnsupported(F, ST, DebugLoc(), Refused->What, Refused->Why);
    F.setCallingConv(CallingConv::C);
  }
  return refuse(F, ST, [&](Instruction &I) { return checkOperation(I, ST); }) ||
         Refused;
}
