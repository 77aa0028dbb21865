//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "HeaderLayers.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Frontend/FrontendAction.h"
#include "clang/Frontend/Utils.h"
#include "clang/Lex/Preprocessor.h"
#include "clang/Lex/PreprocessorOptions.h"
#include "clang/Sema/Sema.h"
#include "clang/Serialization/ASTWriter.h"
#include "llvm/ADT/StringExtras.h"
#include <set>

using namespace clang;
namespace vfs = llvm::vfs;

static std::string textPath(size_t Depth) {
  return "/<precompiled>/" + llvm::utostr(Depth) + ".hip";
}

std::string clang::layerASTPath(size_t Depth) {
  return textPath(Depth) + ".pch";
}

std::shared_ptr<CompilerInvocation> clang::optionsForLayer(CompilerInstance &CI,
                                                           size_t Depth) {
  auto Options = std::make_shared<CompilerInvocation>(CI.getInvocation());
  FrontendOptions &Frontend = Options->getFrontendOpts();
  Frontend.Inputs = {
      FrontendInputFile(textPath(Depth), Frontend.Inputs[0].getKind())};
  if (Depth)
    Options->getPreprocessorOpts().ImplicitPCHInclude = layerASTPath(Depth - 1);
  Frontend.OutputFile.clear();
  Frontend.ProgramAction = frontend::GeneratePCH;
  Frontend.DisableFree = false;
  Options->getDependencyOutputOpts() = {};
  Options->getDiagnosticOpts().ShowColors = false;
  Options->getDiagnosticOpts().MessageLength = 0;
  Options->getLangOpts().CUID.clear();
  CodeGenOptions &CodeGen = Options->getCodeGenOpts();
  for (std::string *Name :
       {&CodeGen.MainFileName, &CodeGen.CudaGpuBinaryFileName,
        &CodeGen.DebugCompilationDir, &CodeGen.CoverageCompilationDir,
        &CodeGen.ObjectFilenameForDebug, &CodeGen.RecordCommandLine,
        &CodeGen.StackUsageOutput})
    Name->clear();
  CodeGen.OffloadObjects.clear();
  return Options;
}

IntrusiveRefCntPtr<vfs::FileSystem>
clang::withLayerFiles(IntrusiveRefCntPtr<vfs::FileSystem> Base,
                      ArrayRef<HeaderLayer> Layers) {
  using llvm::MemoryBuffer;
  auto Memory = llvm::makeIntrusiveRefCnt<vfs::InMemoryFileSystem>();
  for (auto [Depth, L] : llvm::enumerate(Layers)) {
    Memory->addFile(textPath(Depth), 0, MemoryBuffer::getMemBufferCopy(L.Text));
    Memory->addFile(layerASTPath(Depth), 0,
                    MemoryBuffer::getMemBuffer(L.Headers.AST, "", false));
  }
  auto Both = llvm::makeIntrusiveRefCnt<vfs::OverlayFileSystem>(Memory);
  Both->pushOverlay(std::move(Base));
  return Both;
}

namespace {

class DependencyRecorder : public DependencyCollector {
public:
  DependencyRecorder(CachedHeaders &Headers, size_t Depth)
      : Headers(Headers), OwnText(textPath(Depth)) {}

  void attachToASTReader(ASTReader &) override {}
  bool needSystemDependencies() override { return true; }
  void maybeAddDependency(StringRef File, bool, bool IsSystem, bool,
                          bool) override {
    if (File != OwnText && Seen.emplace(File, IsSystem).second)
      Headers.Dependencies.emplace_back(File, IsSystem);
  }

private:
  CachedHeaders &Headers;
  std::string OwnText;
  std::set<std::pair<std::string, bool>> Seen;
};

/// Notes a macro whose value differs from compile to compile.
class VaryingMacros : public PPCallbacks {
public:
  explicit VaryingMacros(bool &Seen) : Seen(Seen) {}

  void MacroExpands(const Token &Name, const MacroDefinition &, SourceRange,
                    const MacroArgs *) override {
    Seen |= llvm::is_contained({"__BASE_FILE__", "__DATE__", "__TIME__"},
                               Name.getIdentifierInfo()->getName());
  }

private:
  bool &Seen;
};

class HeaderWriter : public PCHGenerator {
public:
  HeaderWriter(CompilerInstance &CI, std::shared_ptr<PCHBuffer> Buffer,
               CachedHeaders &Headers, size_t Depth)
      : PCHGenerator(CI.getPreprocessor(), CI.getModuleCache(),
                     layerASTPath(Depth), "", std::move(Buffer),
                     CI.getCodeGenOpts(), {}),
        CI(CI), Headers(Headers), Depth(Depth) {
    CI.getPreprocessor().addPPCallbacks(
        std::make_unique<VaryingMacros>(HasVaryingMacro));
  }

  void HandleTranslationUnit(ASTContext &Context) override {
    if (!losesNothing(Context))
      return;
    PCHGenerator::HandleTranslationUnit(Context);
    listRequired(*Context.getTranslationUnitDecl());
    for (const auto &Deferred : CI.getSema().DeviceDeferredDiags)
      Headers.Suspects.push_back(
          getWriter().getDeclID(Deferred.first).getRawValue());
  }

private:
  void listRequired(const DeclContext &Scope) {
    for (const Decl *D : Scope.noload_decls()) {
      if (D->isFromASTFile())
        continue;
      if (isa<NamespaceDecl, LinkageSpecDecl, RecordDecl>(D))
        listRequired(*cast<DeclContext>(D));
      else if (D->getASTContext().DeclMustBeEmitted(D))
        Headers.Required.push_back(getWriter().getDeclID(D).getRawValue());
    }
  }

  bool losesNothing(const ASTContext &Context) const {
    // Some warnings about a user's header come only at the end of the source.
    if (Depth && llvm::is_contained(
                     llvm::make_second_range(Headers.Dependencies), false))
      return false;
    // A precompiled header does not keep the pragmas that these stand for.
    const Sema &S = CI.getSema();
    if (S.VisContext || !S.PragmaAttributeStack.empty() ||
        !S.ExtnameUndeclaredIdentifiers.empty())
      return false;
    return !HasVaryingMacro && !CI.getDiagnostics().hasErrorOccurred() &&
           !CI.getDiagnostics().getNumWarnings() &&
           Context.CUDADeviceVarODRUsedByHost.empty() &&
           Context.CUDAExternalDeviceDeclODRUsedByHost.empty();
  }

  CompilerInstance &CI;
  CachedHeaders &Headers;
  size_t Depth;
  bool HasVaryingMacro = false;
};

class PrecompileAction : public ASTFrontendAction {
public:
  PrecompileAction(CachedHeaders &Headers, size_t Depth)
      : Headers(Headers), Depth(Depth) {}

  std::shared_ptr<PCHBuffer> Buffer = std::make_shared<PCHBuffer>();

  TranslationUnitKind getTranslationUnitKind() override { return TU_Prefix; }

protected:
  std::unique_ptr<ASTConsumer> CreateASTConsumer(CompilerInstance &CI,
                                                 StringRef) override {
    return std::make_unique<HeaderWriter>(CI, Buffer, Headers, Depth);
  }

private:
  CachedHeaders &Headers;
  size_t Depth;
};

} // namespace

CachedHeaders clang::precompileLayer(CompilerInstance &Outer,
                                     ArrayRef<HeaderLayer> Layers) {
  size_t Depth = Layers.size() - 1;
  CachedHeaders Headers;
  auto Files = llvm::makeIntrusiveRefCnt<WatchedFileSystem>(
      Outer.getVirtualFileSystemPtr(), Headers.Seen);
  CompilerInstance CI(optionsForLayer(Outer, Depth),
                      Outer.getPCHContainerOperations());
  CI.getLangOpts().CompilingPCH = true;
  CI.setVirtualFileSystem(withLayerFiles(Files, Layers));
  CI.createDiagnostics(new DiagnosticConsumer);
  CI.setVerboseOutputStream(llvm::nulls());
  CI.addDependencyCollector(
      std::make_shared<DependencyRecorder>(Headers, Depth));
  PrecompileAction Action(Headers, Depth);
  if (CI.ExecuteAction(Action) && Action.Buffer->IsComplete &&
      Files->hasStableNames()) {
    Headers.Storage = llvm::MemoryBuffer::getMemBufferCopy(
        StringRef(Action.Buffer->Data.data(), Action.Buffer->Data.size()));
    Headers.AST = Headers.Storage->getBuffer();
  }
  if (!Files->hasStableNames())
    return {};
  return Headers;
}
