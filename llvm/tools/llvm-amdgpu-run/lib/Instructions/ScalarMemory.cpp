//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Scalar loads.
///
//===----------------------------------------------------------------------===//

#include "Instructions/Access.h"
#include "Instructions/Semantics.h"
#include "llvm/Support/Endian.h"
#include <cstring>

using namespace llvm;
using namespace llvm::amdgpu_run;

/// The compiler widens an aligned scalar load, which may then pass the end of
/// its object. Gives the number of bytes that have to be in bounds.
static unsigned bytesToRead(Wave &W, uint64_t Address, unsigned Bytes) {
  const Allocation *A = W.Group.Global.nearest(Address);
  if (!A || Address % PowerOf2Ceil(Bytes) ||
      Address - A->Address >= A->Bytes.size())
    return Bytes;
  return std::min<uint64_t>(Bytes, A->Address + A->Bytes.size() - Address);
}

static Action bindLoad(Instruction &I, DataFormat Format) {
  bool FromBuffer = I.Name.starts_with("s_buffer");
  Operand Dest = I.next(), Base = I.next(), Offset = I.next();
  int64_t Immediate = I.takeInteger("offset").value_or(0);
  unsigned Scale = I.takeFlag("scale_offset") ? Format.Bytes : 1;
  takeCachePolicy(I);
  if (Offset.isConstant()) {
    Immediate += Offset.Value;
    Offset = Operand();
  }
  return [=](Wave &W) {
    uint64_t Distance = W.read(Offset, 32) * Scale + Immediate;
    Location From =
        FromBuffer ? BufferDescriptor(W, Base).locate(std::nullopt, Distance)
                   : Location{Location::Global, W.read(Base, 64) + Distance};
    // The low bits of the address are ignored.
    From.Address = alignDown(From.Address, std::min(Format.Bytes, 4u));

    support::ulittle32_t Words[DataFormat::MaxBytes / 4];
    Words[0] = 0;
    std::memset(Words, FillByte, Format.Bytes);
    From.read(W, Words, bytesToRead(W, From.Address, Format.Bytes));
    for (unsigned N = 0; N != Format.registers(); ++N)
      W.write(Dest.part(N), 32, Format.extend(Words[N]));
  };
}

void amdgpu_run::defineScalarMemory(Semantics &S) {
  DataFormat::forEach([&](StringRef Suffix, DataFormat Format) {
    S.define("s_load_" + Suffix + " s_buffer_load_" + Suffix,
             [=](Instruction &I, const GPU &) { return bindLoad(I, Format); });
  });
}
