//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// A relocatable object has a section for each GPU, whose name ends in it.
///
//===----------------------------------------------------------------------===//

#include "HIPDeviceArchs.h"
#include "clang/Basic/TargetID.h"
#include "clang/Driver/Action.h"
#include "llvm/ADT/StringExtras.h"

using namespace clang;
using namespace clang::driver::tools;

void HIP::DeviceArchs::addObject(StringRef File,
                                 const llvm::object::ObjectFile &Object) {
  for (const llvm::object::SectionRef &Section : Object.sections()) {
    StringRef Name = llvm::expectedToOptional(Section.getName()).value_or("");
    // The kind and the four parts of the triple come first.
    SmallVector<StringRef, 6> Parts;
    Name.split(Parts, '-', /*MaxSplit=*/5);
    if (Name.starts_with("__CLANG_OFFLOAD_BUNDLE__hip") && Parts.size() == 6)
      ArchsOfFile[File.str()].insert(Parts.back().str());
  }
}

void HIP::DeviceArchs::check(ArrayRef<InputInfo> Images,
                             DiagnosticsEngine &Diags) const {
  std::set<std::string> Wanted;
  for (const InputInfo &Image : Images)
    Wanted.insert(StringRef(Image.getAction()->getOffloadingArch()).str());

  std::set<std::string> Missing = Wanted;
  for (const auto &[File, Archs] : ArchsOfFile) {
    bool IsUsable = false;
    for (const std::string &Arch : Archs) {
      for (const std::string &Target : Wanted) {
        if (isCompatibleTargetID(Arch, Target)) {
          IsUsable = true;
          Missing.erase(Target);
        }
      }
    }
    if (!IsUsable)
      Diags.Report(Diags.getCustomDiagID(
          DiagnosticsEngine::Error,
          "'%0' has device code for %1, but the link is for %2; link with the "
          "--offload-arch that it was compiled with"))
          << File << llvm::join(Archs, ", ") << llvm::join(Wanted, ", ");
  }

  if (!HasSource && !Missing.empty() && Missing != Wanted)
    Diags.Report(Diags.getCustomDiagID(DiagnosticsEngine::Error,
                                       "no input has device code for %0; "
                                       "compile with that --offload-arch too, "
                                       "or link without it"))
        << llvm::join(Missing, ", ");
}
