//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Checks that the inputs of a link with -fgpu-rdc have code for its GPUs. The
/// unbundler takes a missing bundle for an empty one, as an input need not have
/// device code at all.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_CLANG_LIB_DRIVER_TOOLCHAINS_HIPDEVICEARCHS_H
#define LLVM_CLANG_LIB_DRIVER_TOOLCHAINS_HIPDEVICEARCHS_H

#include "clang/Basic/Diagnostic.h"
#include "clang/Driver/InputInfo.h"
#include "llvm/Object/ObjectFile.h"
#include <map>
#include <set>

namespace clang::driver::tools::HIP {

class DeviceArchs {
public:
  /// Notes the GPUs of \p Object, which is \p File or a member of it.
  void addObject(StringRef File, const llvm::object::ObjectFile &Object);

  /// Notes a source file, which is compiled for every GPU of the link.
  void addSource() { HasSource = true; }

  /// Reports each file with code for none of the GPUs of \p Images, and each of
  /// those that no file has code for.
  void check(ArrayRef<InputInfo> Images, DiagnosticsEngine &Diags) const;

private:
  std::map<std::string, std::set<std::string>> ArchsOfFile;
  bool HasSource = false;
};

} // namespace clang::driver::tools::HIP

#endif // LLVM_CLANG_LIB_DRIVER_TOOLCHAINS_HIPDEVICEARCHS_H
