//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Reads a bitcode library of which only a few functions will be linked. A
/// lazily read module still has a Function for each of them; here a definition
/// gets one only when it is asked for, or when something refers to it.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_BITCODE_READER_BITCODELIBRARY_H
#define LLVM_LIB_BITCODE_READER_BITCODELIBRARY_H

#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Compiler.h"
#include "llvm/Support/Error.h"
#include <memory>

namespace llvm {

class LLVMContext;
class MemoryBuffer;
class Module;

namespace BitcodeLibrary {

/// As getOwningLazyBitcodeModule, and with the same errors, but the module
/// lacks most function definitions. Materializing a function adds those that it
/// refers to. Nothing may be taken out of the module while more can be added.
LLVM_ABI Expected<std::unique_ptr<Module>>
open(std::unique_ptr<MemoryBuffer> Buffer, LLVMContext &Context);

/// Adds the wanted functions that \p Library lacks, in their places and ready
/// to be materialized. Does nothing to bitcode that was read in another way.
LLVM_ABI void addFunctions(Module &Library,
                           function_ref<bool(StringRef Name)> IsWanted);

} // namespace BitcodeLibrary
} // namespace llvm

#endif // LLVM_LIB_BITCODE_READER_BITCODELIBRARY_H
