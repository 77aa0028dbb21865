//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Keeps an OpenCL kernel's body from being compiled twice.
///
//===----------------------------------------------------------------------===//

#include "OpenCLKernelBodies.h"
#include "clang/AST/Decl.h"
#include "clang/AST/GlobalDecl.h"
#include "clang/CodeGen/ModuleBuilder.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/CommandLine.h"

using namespace clang;

static llvm::cl::opt<bool> ExportBodies(
    "export-opencl-kernel-bodies",
    llvm::cl::desc("Let other objects call each OpenCL kernel as a function"));

void CodeGen::internalizeOpenCLKernelBodies(CodeGenerator &Gen) {
  if (ExportBodies)
    return;
  llvm::Module &M = *Gen.GetModule();
  for (const llvm::Function &F : M) {
    if (F.getCallingConv() != llvm::CallingConv::AMDGPU_KERNEL ||
        F.isDeclaration())
      continue;
    const auto *Kernel =
        dyn_cast_or_null<FunctionDecl>(Gen.GetDeclForMangledName(F.getName()));
    // A second declaration may come from a header that callers include.
    if (!Kernel || !llvm::hasSingleElement(Kernel->redecls()))
      continue;
    llvm::Function *Body = M.getFunction(
        Gen.GetMangledName(GlobalDecl(Kernel, KernelReferenceKind::Stub)));
    if (Body && !Body->isDeclaration())
      Body->setLinkage(llvm::GlobalValue::InternalLinkage);
  }
}
