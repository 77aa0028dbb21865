//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "AMDGPUFatPointerMemMove.h"
#include "Wavefork/Diagnostics/AMDGPUUnsupported.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/IntrinsicInst.h"

using namespace llvm;

void AMDGPU::lowerFatPointerMemMove(MemMoveInst &Move,
                                    const MCSubtargetInfo &ST) {
  // Overlap does not matter if all is read first.
  constexpr unsigned MaxBytesInRegisters = 1024;
  auto *Length = dyn_cast<ConstantInt>(Move.getLength());
  if (!Length || Length->getValue().ugt(MaxBytesInRegisters)) {
    reportUnsupported(*Move.getFunction(), ST, Move.getDebugLoc(),
                      Move.getCalledFunction()->getName(),
                      "a buffer fat pointer cannot be tested for overlap");
  } else if (!Length->isZero()) {
    IRBuilder<> B(&Move);
    Type *Ty = FixedVectorType::get(B.getInt8Ty(), Length->getZExtValue());
    Value *Bytes = B.CreateAlignedLoad(Ty, Move.getRawSource(),
                                       Move.getSourceAlign().valueOrOne(),
                                       Move.isVolatile());
    B.CreateAlignedStore(Bytes, Move.getRawDest(),
                         Move.getDestAlign().valueOrOne(), Move.isVolatile());
  }
  Move.eraseFromParent();
}
