//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// A device library has thousands of functions, of which a kernel calls a few.
/// To give each its attributes, show it to the linker and destroy it takes
/// longer than to compile the kernel.
///
//===----------------------------------------------------------------------===//

#include "NeededPartOfLibrary.h"
#include "../../../llvm/lib/Bitcode/Reader/BitcodeLibrary.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/Error.h"

using namespace llvm;

namespace {

/// The constants, globals and metadata that some roots lead to.
class Closure {
public:
  void add(Value *V) {
    if (auto *C = dyn_cast_or_null<Constant>(V))
      Constants.insert(C);
    else if (auto *Wrapper = dyn_cast_or_null<MetadataAsValue>(V))
      add(Wrapper->getMetadata());
  }

  void add(Metadata *MD) {
    if (auto *Node = dyn_cast_or_null<MDNode>(MD))
      Nodes.insert(Node);
    else if (auto *Wrapper = dyn_cast_or_null<ConstantAsMetadata>(MD))
      add(Wrapper->getValue());
  }

  /// Follows every reference. \returns false if that is not possible.
  bool complete() {
    for (size_t C = 0, N = 0; C < Constants.size() || N < Nodes.size();) {
      if (N < Nodes.size()) {
        for (Metadata *Operand : Nodes[N++]->operands())
          add(Operand);
      } else if (!follow(*Constants[C++])) {
        return false;
      }
    }
    return true;
  }

  bool contains(GlobalValue &GV) const { return Constants.contains(&GV); }

private:
  template <typename T> void addAttachments(const T &Holder) {
    SmallVector<std::pair<unsigned, MDNode *>> Attached;
    Holder.getAllMetadata(Attached);
    for (MDNode *Node : make_second_range(Attached))
      add(Node);
  }

  bool follow(Constant &C) {
    if (auto *Object = dyn_cast<GlobalObject>(&C)) {
      if (isa<GlobalIFunc>(Object) || errorToBool(Object->materialize()))
        return false;
      addAttachments(*Object);
    }
    for (Value *Operand : C.operands())
      add(Operand);
    // Its function is not an operand.
    if (auto *Address = dyn_cast<BlockAddress>(&C))
      add(Address->getFunction());
    if (auto *F = dyn_cast<Function>(&C)) {
      for (Instruction &I : instructions(F)) {
        addAttachments(I);
        for (Value *Operand : I.operands())
          add(Operand);
      }
    }
    return true;
  }

  SetVector<Constant *> Constants;
  SetVector<MDNode *> Nodes;
};

} // namespace

/// \returns false if the library has to be linked whole.
static bool findNeeded(Module &Library, const Module &User, Closure &Needed) {
  if (errorToBool(Library.materializeMetadata()) ||
      !Library.getComdatSymbolTable().empty() ||
      !Library.debug_compile_units().empty())
    return false;

  BitcodeLibrary::addFunctions(
      Library, [&](StringRef Name) { return User.getNamedValue(Name); });
  for (const GlobalValue &GV : User.global_values())
    Needed.add(Library.getNamedValue(GV.getName()));
  for (GlobalVariable &Variable : Library.globals())
    if (Variable.hasAppendingLinkage())
      Needed.add(&Variable);
  for (NamedMDNode &Named : Library.named_metadata())
    for (MDNode *Node : Named.operands())
      Needed.add(Node);
  return Needed.complete();
}

std::unique_ptr<llvm::Module>
clang::CodeGen::takeNeededPart(llvm::Module &Library,
                               const llvm::Module &User) {
  Closure Needed;
  if (!findNeeded(Library, User, Needed)) {
    BitcodeLibrary::addFunctions(Library, [](StringRef) { return true; });
    return nullptr;
  }

  auto Part = std::make_unique<llvm::Module>(Library.getModuleIdentifier(),
                                             Library.getContext());
  Part->setTargetTriple(Library.getTargetTriple());
  Part->setDataLayout(Library.getDataLayout());
  Part->setModuleInlineAsm(Library.getModuleInlineAsm());
  for (NamedMDNode &Named : Library.named_metadata())
    for (MDNode *Node : Named.operands())
      Part->getOrInsertNamedMetadata(Named.getName())->addOperand(Node);

  auto Move = [&](auto Globals, auto Insert) {
    for (auto &GV : make_early_inc_range(Globals)) {
      if (Needed.contains(GV)) {
        GV.removeFromParent();
        Insert(&GV);
      }
    }
  };
  Move(Library.globals(), [&](auto *V) { Part->insertGlobalVariable(V); });
  Move(Library.functions(),
       [&](auto *F) { Part->getFunctionList().push_back(F); });
  Move(Library.aliases(), [&](auto *A) { Part->insertAlias(A); });
  // What is left may refer to the part, which the linker will destroy.
  Library.dropAllReferences();
  return Part;
}
