//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "LayeredCompile.h"
#include "clang/Basic/DiagnosticSema.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Frontend/FrontendAction.h"
#include "clang/Frontend/TextDiagnosticPrinter.h"
#include "clang/Frontend/Utils.h"
#include "clang/FrontendTool/Utils.h"
#include "clang/Lex/Preprocessor.h"
#include "clang/Lex/PreprocessorOptions.h"
#include "clang/Sema/Sema.h"
#include "clang/Serialization/ASTReader.h"
#include "llvm/Support/BuryPointer.h"
#include "llvm/Support/Path.h"

using namespace clang;
namespace path = llvm::sys::path;

namespace {

/// Lists the recorded files, and not those that the precompiled header names.
class DependencyReplayer : public DependencyFileGenerator {
public:
  DependencyReplayer(const CompilerInstance &CI, ArrayRef<HeaderLayer> Layers)
      : DependencyFileGenerator(CI.getDependencyOutputOpts()) {
    addDependency(path::remove_leading_dotslash(
        CI.getFrontendOpts().Inputs[0].getFile()));
    for (const HeaderLayer &L : Layers)
      for (const auto &[File, IsSystem] : L.Headers.Dependencies)
        maybeAddDependency(File, /*FromModule=*/false, IsSystem,
                           /*IsModuleFile=*/false, /*IsMissing=*/false);
  }

  void attachToASTReader(ASTReader &) override {}
};

/// Notes a use of the source for which its copy will not do. The copy has no
/// time and no leading includes.
class UsesOfSource : public PPCallbacks {
public:
  UsesOfSource(const SourceManager &SM, bool &Seen) : SM(SM), Seen(Seen) {}

  void MacroExpands(const Token &Name, const MacroDefinition &, SourceRange,
                    const MacroArgs *) override {
    Seen |= Name.getIdentifierInfo()->isStr("__TIMESTAMP__");
  }

  void LexedFileChanged(FileID File, LexedFileChangeReason,
                        SrcMgr::CharacteristicKind, FileID,
                        SourceLocation) override {
    FileID Main = SM.getMainFileID();
    Seen |= File != Main &&
            SM.getFileEntryForID(File) == SM.getFileEntryForID(Main);
  }

private:
  const SourceManager &SM;
  bool &Seen;
};

/// Gives each function that had deferred diagnostics an error in their place.
/// If the source needs that function, a plain compile then finds the real ones.
class MarkingAction : public WrapperFrontendAction {
public:
  MarkingAction(std::unique_ptr<FrontendAction> Wrapped,
                ArrayRef<HeaderLayer> Layers)
      : WrapperFrontendAction(std::move(Wrapped)), Layers(Layers) {}

  bool NeedsRealSource = false;

protected:
  void ExecuteAction() override {
    CompilerInstance &CI = getCompilerInstance();
    CI.getPreprocessor().addPPCallbacks(
        std::make_unique<UsesOfSource>(CI.getSourceManager(), NeedsRealSource));
    CI.createSema(TU_Complete, /*CompletionConsumer=*/nullptr);
    Sema &S = CI.getSema();
    ASTReader &Reader = *CI.getASTReader();
    for (auto [Depth, L] : llvm::enumerate(Layers)) {
      serialization::ModuleFile &File =
          *Reader.getModuleManager().lookupByFileName(layerASTPath(Depth));
      // Definitions are emitted, and objects initialized, in the order in which
      // they are read. The reader would begin with the outermost scope.
      for (uint64_t ID : L.Headers.Required)
        Reader.GetLocalDecl(File, LocalDeclID::get(Reader, File, ID));
      for (uint64_t ID : L.Headers.Suspects) {
        auto *F = cast<FunctionDecl>(
            Reader.GetLocalDecl(File, LocalDeclID::get(Reader, File, ID)));
        S.DeviceDeferredDiags[F].emplace_back(
            F->getLocation(), S.PDiag(diag::err_typecheck_invalid_operands)
                                  << "" << "");
      }
    }
    WrapperFrontendAction::ExecuteAction();
  }

private:
  ArrayRef<HeaderLayer> Layers;
};

/// Keeps the text of the diagnostics, and notes any whose include stack would
/// show the precompiled header, or that is among the source's leading includes.
class HeldDiagnostics : public TextDiagnosticPrinter {
public:
  using TextDiagnosticPrinter::TextDiagnosticPrinter;

  void HandleDiagnostic(DiagnosticsEngine::Level Level,
                        const Diagnostic &Info) override {
    if (Level != DiagnosticsEngine::Note && Info.getLocation().isValid()) {
      const SourceManager &SM = Info.getSourceManager();
      SourceLocation Place = SM.getFileLoc(Info.getLocation());
      TouchesHeaders |= SM.isLoadedSourceLocation(Place) ||
                        (SM.isWrittenInMainFile(Place) &&
                         SM.getFileOffset(Place) < EndOfIncludes);
    }
    TextDiagnosticPrinter::HandleDiagnostic(Level, Info);
  }

  size_t EndOfIncludes = 0;
  bool TouchesHeaders = false;
};

} // namespace

LayeredOutcome clang::compileOnLayers(CompilerInstance &Outer, StringRef Source,
                                      ArrayRef<LeadingInclude> Includes,
                                      ArrayRef<HeaderLayer> Layers) {
  auto CI = std::make_unique<CompilerInstance>(
      std::make_shared<CompilerInvocation>(Outer.getInvocation()),
      Outer.getPCHContainerOperations());
  PreprocessorOptions &PP = CI->getPreprocessorOpts();
  PP.ImplicitPCHInclude = layerASTPath(Layers.size() - 1);
  std::string Rest = Source.str();
  size_t EndOfIncludes = 0;
  for (const LeadingInclude &Include : Includes) {
    size_t Start = Include.Directive.begin() - Source.begin();
    std::fill_n(&Rest[Start], Include.Directive.size(), ' ');
    EndOfIncludes = Source.find('\n', Start);
  }
  StringRef Name = CI->getFrontendOpts().Inputs[0].getFile();
  PP.addRemappedFile(
      Name, llvm::MemoryBuffer::getMemBufferCopy(Rest, Name).release());
  if (!CI->getDependencyOutputOpts().OutputFile.empty()) {
    CI->addDependencyCollector(
        std::make_shared<DependencyReplayer>(*CI, Layers));
    CI->getDependencyOutputOpts().OutputFile.clear();
  }
  CI->setVirtualFileSystem(
      withLayerFiles(Outer.getVirtualFileSystemPtr(), Layers));

  std::string Text;
  llvm::raw_string_ostream Held(Text);
  Held.enable_colors(CI->getDiagnosticOpts().ShowColors);
  auto *Diagnostics = new HeldDiagnostics(Held, CI->getDiagnosticOpts());
  Diagnostics->EndOfIncludes = EndOfIncludes;
  CI->createDiagnostics(Diagnostics);
  CI->setVerboseOutputStream(Held);

  auto Action =
      std::make_unique<MarkingAction>(CreateFrontendAction(*CI), Layers);
  if (!CI->ExecuteAction(*Action))
    return LayeredOutcome::Failed;
  // The line of a pasted token counts those that the headers have pasted.
  bool ShowsPastedToken = StringRef(Text).contains("<scratch space>");
  if (Diagnostics->TouchesHeaders || Action->NeedsRealSource ||
      ShowsPastedToken)
    return LayeredOutcome::Differs;
  llvm::errs() << Text;
  if (CI->getFrontendOpts().DisableFree) {
    llvm::BuryPointer(std::move(Action));
    llvm::BuryPointer(std::move(CI));
  }
  return LayeredOutcome::Done;
}
