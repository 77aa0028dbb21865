//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Chooses a GPU and a kernel.
///
//===----------------------------------------------------------------------===//

#include "Input.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringExtras.h"
#include <set>

using namespace llvm;
using namespace llvm::amdgpu_run;

Expected<Input> Input::read(StringRef Path, StringRef GPUName) {
  Input In;
  In.Path = Path;
  std::vector<DeviceCode> Found;
  if (Error E = errorOrToExpected(MemoryBuffer::getFileOrSTDIN(Path))
                    .moveInto(In.File))
    return createFileError(Path, std::move(E));
  if (Error E = extractCodeObjects(*In.File).moveInto(Found))
    return createFileError(Path, std::move(E));

  SetVector<std::string, std::vector<std::string>, std::set<std::string>>
      Targets;
  for (DeviceCode &Code : Found) {
    Expected<CodeObject> Object = CodeObject::read(*Code.Contents);
    if (!Object)
      return createFileError(Path, Object.takeError());
    if (Code.TargetID.empty())
      Code.TargetID = Object->Processor;
    Targets.insert(Code.TargetID);
    if (!In.Objects.empty() ? Code.TargetID != In.Objects[0].TargetID
                            : !GPUName.empty() && GPUName != Code.TargetID &&
                                  GPUName != Code.processor())
      continue;
    for (auto &[Name, K] : Object->Kernels)
      if (In.Owners.try_emplace(Name, In.Objects.size()).second)
        In.All.Kernels[Name] = K;
    In.Objects.push_back(std::move(Code));
  }
  if (In.Objects.empty())
    return createStringError("'" + Path + "' has no code for " + GPUName +
                             ", only for " + join(Targets, ", "));
  return In;
}

Expected<std::string> Input::onlyKernel() const {
  SmallVector<StringRef> Names;
  for (StringRef Name : make_first_range(All.Kernels))
    if (!Name.starts_with("amdgcn.device."))
      Names.push_back(Name);
  if (Names.size() == 1)
    return Names[0].str();
  return createStringError(Names.empty() ? "'" + Path + "' has no kernel"
                                         : "choose a kernel with --kernel: " +
                                               join(Names, ", "));
}

Expected<const DeviceCode &> Input::objectWith(StringRef KernelName) const {
  Expected<const Kernel &> K = All.findKernel(KernelName);
  if (!K)
    return K.takeError();
  return Objects[Owners.at(K->Name)];
}

Expected<std::unique_ptr<LoadedObject>> Input::load(const DeviceCode &Code,
                                                    Device &Machine) const {
  Expected<std::unique_ptr<LoadedObject>> Object = Machine.load(*Code.Contents);
  if (!Object)
    return createFileError(Path, Object.takeError());
  return Object;
}
