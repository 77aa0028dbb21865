//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Joins the machine and the instructions.
///
//===----------------------------------------------------------------------===//

#include "Device/Device.h"
#include "Fast/FastPaths.h"
#include "Instructions/Semantics.h"

using namespace llvm;
using namespace llvm::amdgpu_run;

Device::Device(bool UsesFastPaths) : Meanings(std::make_unique<Semantics>()) {
  if (UsesFastPaths)
    Meanings = addFastPaths(std::move(Meanings));
}

Expected<std::unique_ptr<LoadedObject>> Device::load(MemoryBufferRef File) {
  Expected<CodeObject> Object = CodeObject::read(File);
  if (!Object)
    return Object.takeError();
  return LoadedObject::load(std::move(*Object), Global, Host, *Meanings);
}
