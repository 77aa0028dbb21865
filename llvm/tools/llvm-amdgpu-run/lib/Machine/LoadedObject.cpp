//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The loader.
///
//===----------------------------------------------------------------------===//

#include "Machine/LoadedObject.h"
#include "llvm/Support/Endian.h"

using namespace llvm;
using namespace llvm::amdgpu_run;

Expected<std::unique_ptr<LoadedObject>>
LoadedObject::load(CodeObject Object, Memory &Global, Services &Host,
                   const InstructionSet &Meanings) {
  Memory::Owner Image;
  if (Error E = Global
                    .allocateOwned("the code object", Object.Image,
                                   Object.WritableFrom)
                    .moveInto(Image))
    return E;
  for (const Relocation &R : Object.Relocations)
    support::endian::write64le(&Image->Bytes[R.Address],
                               R.Value + (R.AddsBase ? Image->Address : 0));
  return std::unique_ptr<LoadedObject>(new LoadedObject(
      std::move(Object), Global, Host, Meanings, std::move(Image)));
}

Expected<Program &> LoadedObject::program(const Kernel &K) {
  unsigned WaveSize = Disassembler::waveSize(Object, K);
  std::lock_guard<std::mutex> Guard(Lock);
  if (auto It = Programs.find(WaveSize); It != Programs.end())
    return It->second;
  Expected<std::unique_ptr<Disassembler>> Reader =
      Disassembler::create(Object, WaveSize);
  if (!Reader)
    return Reader.takeError();
  ArrayRef<uint8_t> Code =
      Image->Bytes.slice(Object.CodeAddress, Object.CodeSize);
  return Programs
      .try_emplace(WaveSize, std::move(*Reader), Meanings, Code,
                   base() + Object.CodeAddress)
      .first->second;
}
