//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "PrivateTargetHooks.h"

using namespace llvm;

PrivateTargetHooks &PrivateTargetHooks::get(Triple::ArchType Arch) {
  static PrivateTargetHooks Hooks[Triple::LastArchType + 1];
  return Hooks[Arch];
}
