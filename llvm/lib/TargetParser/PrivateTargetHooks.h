//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// What generic code asks a target, where a virtual function of the target's
/// classes would change an installed header and with it the library's ABI.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGETPARSER_PRIVATETARGETHOOKS_H
#define LLVM_LIB_TARGETPARSER_PRIVATETARGETHOOKS_H

#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/TargetParser/Triple.h"
#include <cstddef>

namespace llvm {

class CallBase;
class Instruction;
class MachineFunction;
class MachineInstr;
class MachineIRBuilder;
class Register;
class TargetMachine;
class Value;
struct SelectionFailures;

/// The defaults keep the generic behaviour. A target sets its own when it is
/// initialized.
struct PrivateTargetHooks {
  /// Where the function keeps its failures, if the target can go on after one.
  /// It must then discard the code of a function that is marked FailedISel.
  SelectionFailures &(*GetSelectionFailures)(MachineFunction &) = nullptr;

  /// The most accesses that the load and store vectorizer takes as one chain.
  size_t (*GetMaxAccessChainLength)() = nullptr;

  /// Whether the results of an instruction still hold at an identical one in a
  /// block that it dominates.
  bool (*CanReuseResults)(const MachineInstr &Earlier,
                          const MachineInstr &Later) = nullptr;

  /// Whether the target hands some functions from GlobalISel to SelectionDAG
  /// itself, unless -global-isel-abort is given.
  bool HasOwnSelectorFallback = false;

  /// Whether GlobalISel may translate a call that has bfloat operands or
  /// results, which it cannot tell from other 16-bit ones.
  bool (*TranslatesBF16Call)(const CallBase &, const TargetMachine &) = nullptr;

  /// Whether GlobalISel may translate an asm goto that has no results.
  bool TranslatesAsmGoto = false;

  /// Whether one register of inline assembly holds any value of its size, even
  /// if the type is not legal.
  bool HasWideInlineAsmRegisters = false;

  /// Translates an instruction that computes with bfloat for GlobalISel, given
  /// the register of each value, or returns false and emits nothing.
  bool (*TranslateBF16)(const Instruction &, MachineIRBuilder &,
                        function_ref<Register(const Value &)>) = nullptr;

  LLVM_ABI static PrivateTargetHooks &get(Triple::ArchType Arch);
  static const PrivateTargetHooks &get(const Triple &TT) {
    return get(TT.getArch());
  }
};

} // namespace llvm

#endif // LLVM_LIB_TARGETPARSER_PRIVATETARGETHOOKS_H
