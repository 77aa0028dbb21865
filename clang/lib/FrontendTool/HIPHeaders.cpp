//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Parsing the header that the driver forces in, and hip_runtime.h, takes most
/// of the time for a small file. A precompiled header differs from the text in
/// the include stacks of diagnostics, in what -MD lists, in debug information,
/// in the order of definitions, and in losing deferred diagnostics. Each of
/// these is made up for or avoided here.
///
/// Those two headers are a layer that most sources share. The other system
/// headers with which a source begins are a second layer, chained to the first,
/// so that a new list of them costs little more than parsing it.
///
//===----------------------------------------------------------------------===//

#include "HIPHeaders.h"
#include "HeaderCache.h"
#include "LeadingIncludes.h"
#include "clang/Basic/DiagnosticSema.h"
#include "clang/Basic/Version.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Frontend/FrontendAction.h"
#include "clang/Frontend/TextDiagnosticPrinter.h"
#include "clang/Frontend/Utils.h"
#include "clang/FrontendTool/Utils.h"
#include "clang/Lex/Preprocessor.h"
#include "clang/Lex/PreprocessorOptions.h"
#include "clang/Sema/Sema.h"
#include "clang/Serialization/ASTReader.h"
#include "clang/Serialization/ASTWriter.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/BuryPointer.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/xxhash.h"
#include <set>

#ifdef LLVM_ON_UNIX
#include <dlfcn.h>
#endif

using namespace clang;
namespace fs = llvm::sys::fs;
namespace path = llvm::sys::path;
namespace vfs = llvm::vfs;

namespace {

/// Headers that are precompiled together, on top of those of earlier layers.
struct Layer {
  /// The source that includes them.
  std::string Text;
  CachedHeaders Headers;
};

} // namespace

// A layer's two files exist only in memory.
static std::string textPath(size_t Depth) {
  return "/<precompiled>/" + llvm::utostr(Depth) + ".hip";
}
static std::string astPath(size_t Depth) { return textPath(Depth) + ".pch"; }

/// Whether nothing reports on how the source is read, or adds to it.
static bool hasPlainInput(const CompilerInstance &CI) {
  const FrontendOptions &Frontend = CI.getFrontendOpts();
  const PreprocessorOptions &PP = CI.getPreprocessorOpts();
  const LangOptions &Lang = CI.getLangOpts();
  return Lang.HIP && !Lang.Modules && !Lang.OpenMP && !Lang.HIPStdPar &&
         !Lang.OffloadImplicitHostDeviceTemplates && Lang.Sanitize.empty() &&
         Frontend.Inputs.size() == 1 && Frontend.Inputs[0].isFile() &&
         Frontend.Inputs[0].getKind().getLanguage() == Language::HIP &&
         !Frontend.Inputs[0].isPreprocessed() &&
         fs::is_regular_file(Frontend.Inputs[0].getFile()) &&
         Frontend.Plugins.empty() && Frontend.ModuleFiles.empty() &&
         PP.Includes.size() == 1 && PP.MacroIncludes.empty() &&
         path::filename(PP.Includes[0]) == "__clang_hip_runtime_wrapper.h" &&
         PP.ImplicitPCHInclude.empty() && PP.RemappedFiles.empty() &&
         PP.RemappedFileBuffers.empty() &&
         CI.getHeaderSearchOpts().VFSOverlayFiles.empty() &&
         !CI.getHeaderSearchOpts().Verbose;
}

/// Whether the output is code without debug information, text diagnostics and
/// perhaps a dependency file, all of which can be made a second time.
static bool hasPlainOutput(const CompilerInstance &CI) {
  const FrontendOptions &Frontend = CI.getFrontendOpts();
  const CodeGenOptions &CodeGen = CI.getCodeGenOpts();
  const DiagnosticOptions &Diags = CI.getDiagnosticOpts();
  const DependencyOutputOptions &Deps = CI.getDependencyOutputOpts();
  auto CanRewrite = [](StringRef File) {
    return File == "/dev/null" ||
           (File != "-" && (!fs::exists(File) || fs::is_regular_file(File)));
  };
  return llvm::is_contained({frontend::EmitObj, frontend::EmitAssembly,
                             frontend::EmitBC, frontend::EmitLLVM},
                            Frontend.ProgramAction) &&
         !Frontend.OutputFile.empty() && CanRewrite(Frontend.OutputFile) &&
         CanRewrite(Deps.OutputFile) && Deps.HeaderIncludeOutputFile.empty() &&
         !Deps.ShowHeaderIncludes && Deps.DOTOutputFile.empty() &&
         Deps.ShowIncludesDest == ShowIncludesDestination::None &&
         Deps.ModuleDependencyOutputDir.empty() && !Frontend.ShowStats &&
         Frontend.StatsFile.empty() && Frontend.TimeTracePath.empty() &&
         CodeGen.getDebugInfo() == llvm::codegenoptions::NoDebugInfo &&
         !CodeGen.TimePasses && !CodeGen.CoverageMapping &&
         !CI.getLangOpts().EmitAllDecls && !CodeGen.KeepStaticConsts &&
         !CodeGen.KeepPersistentStorageVariables && !Diags.VerifyDiagnostics &&
         Diags.DiagnosticLogFile.empty() &&
         Diags.DiagnosticSerializationFile.empty() &&
         Diags.getFormat() != DiagnosticOptions::SARIF &&
         !Diags.ShowNoteIncludeStack &&
         CI.getDiagnostics().getSuppressSystemWarnings() &&
         !CI.getDiagnostics().getNumWarnings();
}

/// What tells this build of the compiler from any other. Empty in a program
/// that embeds clang, whose files and diagnostics need not be the usual ones.
static std::string identifyCompiler() {
  SmallVector<std::string> Files = {fs::getMainExecutable(nullptr, nullptr)};
  StringRef Name = path::filename(Files[0]);
  if (!Name.consume_front("clang") ||
      Name.find_first_not_of("+-0123456789") != Name.npos)
    return "";
#ifdef LLVM_ON_UNIX
  for (void *Function : {reinterpret_cast<void *>(&getClangFullVersion),
                         reinterpret_cast<void *>(&fs::getMainExecutable)})
    if (Dl_info Library; dladdr(Function, &Library))
      Files.push_back(Library.dli_fname);
#endif
  std::string Identity = getClangFullVersion();
  for (StringRef File : Files)
    if (fs::file_status Status; !fs::status(File, Status))
      Identity +=
          " " + llvm::utostr(Status.getSize()) + " " +
          llvm::itostr(
              Status.getLastModificationTime().time_since_epoch().count());
  return Identity;
}

/// The options of \p CI without those that differ from file to file.
static std::shared_ptr<CompilerInvocation>
optionsForHeaders(CompilerInstance &CI, size_t Depth) {
  auto Options = std::make_shared<CompilerInvocation>(CI.getInvocation());
  FrontendOptions &Frontend = Options->getFrontendOpts();
  Frontend.Inputs = {
      FrontendInputFile(textPath(Depth), Frontend.Inputs[0].getKind())};
  if (Depth)
    Options->getPreprocessorOpts().ImplicitPCHInclude = astPath(Depth - 1);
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

static IntrusiveRefCntPtr<vfs::FileSystem>
withOwnFiles(IntrusiveRefCntPtr<vfs::FileSystem> Base, ArrayRef<Layer> Layers) {
  using llvm::MemoryBuffer;
  auto Memory = llvm::makeIntrusiveRefCnt<vfs::InMemoryFileSystem>();
  for (auto [Depth, L] : llvm::enumerate(Layers)) {
    Memory->addFile(textPath(Depth), 0, MemoryBuffer::getMemBufferCopy(L.Text));
    Memory->addFile(astPath(Depth), 0,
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

/// Lists the recorded files, and not those that the precompiled header names.
class DependencyReplayer : public DependencyFileGenerator {
public:
  DependencyReplayer(const CompilerInstance &CI, ArrayRef<Layer> Layers)
      : DependencyFileGenerator(CI.getDependencyOutputOpts()) {
    addDependency(path::remove_leading_dotslash(
        CI.getFrontendOpts().Inputs[0].getFile()));
    for (const Layer &L : Layers)
      for (const auto &[File, IsSystem] : L.Headers.Dependencies)
        maybeAddDependency(File, /*FromModule=*/false, IsSystem,
                           /*IsModuleFile=*/false, /*IsMissing=*/false);
  }

  void attachToASTReader(ASTReader &) override {}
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
      : PCHGenerator(CI.getPreprocessor(), CI.getModuleCache(), astPath(Depth),
                     "", std::move(Buffer), CI.getCodeGenOpts(), {}),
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
  MarkingAction(std::unique_ptr<FrontendAction> Wrapped, ArrayRef<Layer> Layers)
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
          *Reader.getModuleManager().lookupByFileName(astPath(Depth));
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
  ArrayRef<Layer> Layers;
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

enum class Outcome { Done, Failed, Differs };

} // namespace

/// The headers of the last of \p Layers.
static CachedHeaders precompile(CompilerInstance &Outer,
                                ArrayRef<Layer> Layers) {
  size_t Depth = Layers.size() - 1;
  CachedHeaders Headers;
  auto Files = llvm::makeIntrusiveRefCnt<WatchedFileSystem>(
      Outer.getVirtualFileSystemPtr(), Headers.Seen);
  CompilerInstance CI(optionsForHeaders(Outer, Depth),
                      Outer.getPCHContainerOperations());
  CI.getLangOpts().CompilingPCH = true;
  CI.setVirtualFileSystem(withOwnFiles(Files, Layers));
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

/// Compiles \p Source without the \p Includes, for which \p Layers stand.
static Outcome compile(CompilerInstance &Outer, StringRef Source,
                       ArrayRef<LeadingInclude> Includes,
                       ArrayRef<Layer> Layers) {
  auto CI = std::make_unique<CompilerInstance>(
      std::make_shared<CompilerInvocation>(Outer.getInvocation()),
      Outer.getPCHContainerOperations());
  PreprocessorOptions &PP = CI->getPreprocessorOpts();
  PP.ImplicitPCHInclude = astPath(Layers.size() - 1);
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
      withOwnFiles(Outer.getVirtualFileSystemPtr(), Layers));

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
    return Outcome::Failed;
  // The line of a pasted token counts those that the headers have pasted.
  bool ShowsPastedToken = StringRef(Text).contains("<scratch space>");
  if (Diagnostics->TouchesHeaders || Action->NeedsRealSource ||
      ShowsPastedToken)
    return Outcome::Differs;
  llvm::errs() << Text;
  if (CI->getFrontendOpts().DisableFree) {
    llvm::BuryPointer(std::move(Action));
    llvm::BuryPointer(std::move(CI));
  }
  return Outcome::Done;
}

bool clang::compileOnPrecompiledHIPHeaders(CompilerInstance &CI) {
  if (!hasPlainInput(CI) || !hasPlainOutput(CI))
    return false;
  std::string Compiler = identifyCompiler();
  std::optional<HeaderCache> Cache =
      Compiler.empty() ? std::nullopt : HeaderCache::open();
  vfs::FileSystem &Files = CI.getVirtualFileSystem();
  auto Source =
      Files.getBufferForFile(CI.getFrontendOpts().Inputs[0].getFile());
  if (!Cache || !Source)
    return false;

  StringRef Text = (*Source)->getBuffer();
  std::string Key =
      Compiler + llvm::join(optionsForHeaders(CI, 0)->getCC1CommandLine(),
                            StringRef("\0", 1));
  // An empty entry marks a source that had to be compiled again.
  std::string SourceKey = Key + '\0' + Text.str();
  if (Cache->load(SourceKey, Files))
    return false;

  SmallVector<Layer, 2> Layers;
  auto AddLayer = [&](ArrayRef<LeadingInclude> Includes) {
    if (!Layers.empty())
      Key += llvm::utostr(llvm::xxh3_64bits(Layers.back().Headers.AST));
    Layer &New = Layers.emplace_back();
    for (const LeadingInclude &Include : Includes)
      New.Text += ("#include <" + Include.Header + ">\n").str();
    Key += New.Text;
    std::optional<CachedHeaders> Headers = Cache->load(Key, Files);
    if (!Headers) {
      Headers = precompile(CI, Layers);
      Cache->store(Key, *Headers);
    }
    New.Headers = std::move(*Headers);
    if (!New.Headers.AST.empty())
      return true;
    Layers.pop_back();
    return false;
  };
  SmallVector<LeadingInclude> Includes = findLeadingIncludes(CI, Text);
  size_t Shared = !Includes.empty() && Includes[0].Header == HIPRuntimeHeader;
  if (!AddLayer(ArrayRef(Includes).take_front(Shared)))
    return false;
  if (Includes.size() > Shared &&
      !AddLayer(ArrayRef(Includes).drop_front(Shared)))
    Includes.truncate(Shared);

  Outcome Result = compile(CI, Text, Includes, Layers);
  if (Result == Outcome::Differs)
    Cache->store(SourceKey, {});
  return Result == Outcome::Done;
}
