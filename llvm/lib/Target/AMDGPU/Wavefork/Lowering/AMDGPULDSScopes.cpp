//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Which instructions can be put in the alias scopes of variables in LDS.
///
//===----------------------------------------------------------------------===//

#include "AMDGPULDSScopes.h"
#include "AMDGPU.h"
#include "llvm/Analysis/MemoryLocation.h"
#include "llvm/IR/IntrinsicInst.h"

using namespace llvm;

static bool mayPointToLDS(const Value &V) {
  return V.getType()->isPtrOrPtrVectorTy() &&
         AMDGPU::addrspacesMayAlias(V.getType()->getPointerAddressSpace(),
                                    AMDGPUAS::LOCAL_ADDRESS);
}

/// Whether the walk over the users of some variable gets to those of \p V.
static bool isNearVariable(const Value *V) {
  for (unsigned Depth = 1; Depth != AMDGPU::LDSScopeDepth; ++Depth)
    if (isa<GetElementPtrInst, BitCastInst, AddrSpaceCastInst>(V))
      V = cast<Instruction>(V)->getOperand(0);
  return isa<Constant>(V) &&
         isa<GlobalVariable>(V->stripInBoundsConstantOffsets());
}

bool AMDGPU::canTakeLDSScope(const Instruction &I, const Value &Ptr) {
  if (std::optional<MemoryLocation> Place = MemoryLocation::getOrNone(&I))
    return Place->Ptr == &Ptr;

  const auto *Call = dyn_cast<CallBase>(&I);
  // Only a function can name a variable itself.
  if (!Call || !(isa<IntrinsicInst>(Call) ||
                 Call->onlyAccessesInaccessibleMemOrArgMem()))
    return false;
  return all_of(Call->args(), [&](const Value *Arg) {
    return Arg == &Ptr || !mayPointToLDS(*Arg) ||
           (isa<MemTransferInst>(Call) && isNearVariable(Arg));
  });
}
