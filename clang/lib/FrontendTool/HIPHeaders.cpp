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
/// and in losing deferred diagnostics. Each of these is made up for or avoided
/// here.
///
//===----------------------------------------------------------------------===//

#include "HIPHeaders.h"
#include "HeaderCache.h"
#include "clang/Basic/DiagnosticSema.h"
#include "clang/Basic/Version.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Frontend/FrontendAction.h"
#include "clang/Frontend/TextDiagnosticPrinter.h"
#include "clang/Frontend/Utils.h"
#include "clang/FrontendTool/Utils.h"
#include "clang/Lex/HeaderSearch.h"
#include "clang/Lex/Preprocessor.h"
#include "clang/Lex/PreprocessorOptions.h"
#include "clang/Sema/Sema.h"
#include "clang/Serialization/ASTReader.h"
#include "clang/Serialization/ASTWriter.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/BuryPointer.h"
#include "llvm/Support/Path.h"
#include <set>

#ifdef LLVM_ON_UNIX
#include <dlfcn.h>
#endif

using namespace clang;
namespace fs = llvm::sys::fs;
namespace path = llvm::sys::path;
namespace vfs = llvm::vfs;

// These two files exist only in memory.
static constexpr llvm::StringLiteral PrefixPath = "/<precompiled>/prefix.hip";
static constexpr llvm::StringLiteral ASTPath = "/<precompiled>/prefix.pch";
static constexpr llvm::StringLiteral RuntimeHeader = "hip/hip_runtime.h";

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

/// Whether the first thing in \p Source includes HIP's own hip_runtime.h.
static bool beginsWithRuntime(const CompilerInstance &CI, StringRef Source) {
  Lexer Raw(SourceLocation(), CI.getLangOpts(), Source.begin(), Source.begin(),
            Source.end());
  Token Hash, Directive;
  Raw.LexFromRawLexer(Hash);
  Raw.LexFromRawLexer(Directive);
  if (Hash.isNot(tok::hash) || Directive.isNot(tok::raw_identifier) ||
      Directive.getRawIdentifier() != "include" || Directive.isAtStartOfLine())
    return false;
  StringRef Rest = Source.substr(Raw.getCurrentBufferOffset()).ltrim(" \t");
  if (Rest.starts_with(("<" + RuntimeHeader + ">").str()))
    return true;
  // A name in quotes is first looked for in other places.
  SmallString<256> Beside =
      path::parent_path(CI.getFrontendOpts().Inputs[0].getFile());
  path::append(Beside, RuntimeHeader);
  return Rest.starts_with(("\"" + RuntimeHeader + "\"").str()) &&
         !fs::exists(Beside) && !CI.getLangOpts().MSVCCompat &&
         llvm::none_of(CI.getHeaderSearchOpts().UserEntries, [](auto &Entry) {
           return Entry.Group == frontend::Quoted;
         });
}

/// The options of \p CI without those that differ from file to file.
static std::shared_ptr<CompilerInvocation>
optionsForHeaders(CompilerInstance &CI) {
  auto Options = std::make_shared<CompilerInvocation>(CI.getInvocation());
  FrontendOptions &Frontend = Options->getFrontendOpts();
  Frontend.Inputs = {
      FrontendInputFile(PrefixPath, Frontend.Inputs[0].getKind())};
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
withOwnFiles(IntrusiveRefCntPtr<vfs::FileSystem> Base, StringRef Prefix,
             StringRef AST) {
  auto Memory = llvm::makeIntrusiveRefCnt<vfs::InMemoryFileSystem>();
  Memory->addFile(PrefixPath, 0, llvm::MemoryBuffer::getMemBufferCopy(Prefix));
  Memory->addFile(ASTPath, 0, llvm::MemoryBuffer::getMemBuffer(AST, "", false));
  auto Both = llvm::makeIntrusiveRefCnt<vfs::OverlayFileSystem>(Memory);
  Both->pushOverlay(std::move(Base));
  return Both;
}

namespace {

class DependencyRecorder : public DependencyCollector {
public:
  explicit DependencyRecorder(CachedHeaders &Headers) : Headers(Headers) {}

  bool needSystemDependencies() override { return true; }
  void maybeAddDependency(StringRef File, bool, bool IsSystem, bool,
                          bool) override {
    if (File != PrefixPath && Seen.emplace(File, IsSystem).second)
      Headers.Dependencies.emplace_back(File, IsSystem);
  }

private:
  CachedHeaders &Headers;
  std::set<std::pair<std::string, bool>> Seen;
};

/// Lists the recorded files, and not those that the precompiled header names.
class DependencyReplayer : public DependencyFileGenerator {
public:
  DependencyReplayer(const CompilerInstance &CI, const CachedHeaders &Headers)
      : DependencyFileGenerator(CI.getDependencyOutputOpts()) {
    addDependency(path::remove_leading_dotslash(
        CI.getFrontendOpts().Inputs[0].getFile()));
    for (const auto &[File, IsSystem] : Headers.Dependencies)
      maybeAddDependency(File, /*FromModule=*/false, IsSystem,
                         /*IsModuleFile=*/false, /*IsMissing=*/false);
  }

  void attachToASTReader(ASTReader &) override {}
};

class HeaderWriter : public PCHGenerator {
public:
  HeaderWriter(CompilerInstance &CI, std::shared_ptr<PCHBuffer> Buffer,
               CachedHeaders &Headers)
      : PCHGenerator(CI.getPreprocessor(), CI.getModuleCache(), ASTPath, "",
                     std::move(Buffer), CI.getCodeGenOpts(), {}),
        CI(CI), Headers(Headers) {}

  void HandleTranslationUnit(ASTContext &Context) override {
    if (!losesNothing(Context))
      return;
    PCHGenerator::HandleTranslationUnit(Context);
    for (const auto &Deferred : CI.getSema().DeviceDeferredDiags)
      Headers.Suspects.push_back(
          getWriter().getDeclID(Deferred.first).getRawValue());
  }

private:
  bool losesNothing(const ASTContext &Context) const {
    // The source will include its first header again.
    HeaderSearch &Search = CI.getPreprocessor().getHeaderSearchInfo();
    for (StringRef Name : llvm::make_first_range(Headers.Dependencies))
      if (Name.ends_with(RuntimeHeader))
        if (auto File = CI.getFileManager().getOptionalFileRef(Name);
            !File || !Search.isFileMultipleIncludeGuarded(*File))
          return false;
    return !CI.getDiagnostics().hasErrorOccurred() &&
           !CI.getDiagnostics().getNumWarnings() &&
           Context.CUDADeviceVarODRUsedByHost.empty() &&
           Context.CUDAExternalDeviceDeclODRUsedByHost.empty();
  }

  CompilerInstance &CI;
  CachedHeaders &Headers;
};

class PrecompileAction : public ASTFrontendAction {
public:
  explicit PrecompileAction(CachedHeaders &Headers) : Headers(Headers) {}

  std::shared_ptr<PCHBuffer> Buffer = std::make_shared<PCHBuffer>();

  TranslationUnitKind getTranslationUnitKind() override { return TU_Prefix; }

protected:
  std::unique_ptr<ASTConsumer> CreateASTConsumer(CompilerInstance &CI,
                                                 StringRef) override {
    return std::make_unique<HeaderWriter>(CI, Buffer, Headers);
  }

private:
  CachedHeaders &Headers;
};

/// Gives each function that had deferred diagnostics an error in their place.
/// If the source needs that function, a plain compile then finds the real ones.
class MarkingAction : public WrapperFrontendAction {
public:
  MarkingAction(std::unique_ptr<FrontendAction> Wrapped,
                ArrayRef<uint64_t> Suspects)
      : WrapperFrontendAction(std::move(Wrapped)), Suspects(Suspects) {}

protected:
  void ExecuteAction() override {
    CompilerInstance &CI = getCompilerInstance();
    CI.createSema(TU_Complete, /*CompletionConsumer=*/nullptr);
    Sema &S = CI.getSema();
    ASTReader &Reader = *CI.getASTReader();
    serialization::ModuleFile &File =
        Reader.getModuleManager().getPrimaryModule();
    for (uint64_t ID : Suspects) {
      auto *F = cast<FunctionDecl>(
          Reader.GetLocalDecl(File, LocalDeclID::get(Reader, File, ID)));
      S.DeviceDeferredDiags[F].emplace_back(
          F->getLocation(), S.PDiag(diag::err_typecheck_invalid_operands)
                                << "" << "");
    }
    WrapperFrontendAction::ExecuteAction();
  }

private:
  ArrayRef<uint64_t> Suspects;
};

/// Keeps the text of the diagnostics, and notes any whose include stack would
/// show the precompiled header.
class HeldDiagnostics : public TextDiagnosticPrinter {
public:
  using TextDiagnosticPrinter::TextDiagnosticPrinter;

  void HandleDiagnostic(DiagnosticsEngine::Level Level,
                        const Diagnostic &Info) override {
    if (Level != DiagnosticsEngine::Note && Info.getLocation().isValid()) {
      const SourceManager &SM = Info.getSourceManager();
      TouchesHeaders |=
          SM.isLoadedSourceLocation(SM.getFileLoc(Info.getLocation()));
    }
    TextDiagnosticPrinter::HandleDiagnostic(Level, Info);
  }

  bool TouchesHeaders = false;
};

enum class Outcome { Done, Failed, OtherDiagnostics };

} // namespace

static CachedHeaders precompile(CompilerInstance &Outer, StringRef Prefix) {
  CachedHeaders Headers;
  auto Files = llvm::makeIntrusiveRefCnt<WatchedFileSystem>(
      Outer.getVirtualFileSystemPtr(), Headers.Seen);
  CompilerInstance CI(optionsForHeaders(Outer),
                      Outer.getPCHContainerOperations());
  CI.getLangOpts().CompilingPCH = true;
  CI.setVirtualFileSystem(withOwnFiles(Files, Prefix, ""));
  CI.createDiagnostics(new DiagnosticConsumer);
  CI.setVerboseOutputStream(llvm::nulls());
  CI.addDependencyCollector(std::make_shared<DependencyRecorder>(Headers));
  PrecompileAction Action(Headers);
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

static Outcome compile(CompilerInstance &Outer, StringRef Prefix,
                       const CachedHeaders &Headers) {
  auto CI = std::make_unique<CompilerInstance>(
      std::make_shared<CompilerInvocation>(Outer.getInvocation()),
      Outer.getPCHContainerOperations());
  CI->getPreprocessorOpts().ImplicitPCHInclude = ASTPath;
  if (!CI->getDependencyOutputOpts().OutputFile.empty()) {
    CI->addDependencyCollector(
        std::make_shared<DependencyReplayer>(*CI, Headers));
    CI->getDependencyOutputOpts().OutputFile.clear();
  }
  CI->setVirtualFileSystem(
      withOwnFiles(Outer.getVirtualFileSystemPtr(), Prefix, Headers.AST));

  std::string Text;
  llvm::raw_string_ostream Held(Text);
  Held.enable_colors(CI->getDiagnosticOpts().ShowColors);
  auto *Diagnostics = new HeldDiagnostics(Held, CI->getDiagnosticOpts());
  CI->createDiagnostics(Diagnostics);
  CI->setVerboseOutputStream(Held);

  auto Action = std::make_unique<MarkingAction>(CreateFrontendAction(*CI),
                                                Headers.Suspects);
  if (!CI->ExecuteAction(*Action))
    return Outcome::Failed;
  if (Diagnostics->TouchesHeaders)
    return Outcome::OtherDiagnostics;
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

  std::string Prefix = beginsWithRuntime(CI, (*Source)->getBuffer())
                           ? ("#include <" + RuntimeHeader + ">\n").str()
                           : "";
  std::string Key = Compiler + Prefix +
                    llvm::join(optionsForHeaders(CI)->getCC1CommandLine(),
                               StringRef("\0", 1));
  // An empty entry marks a source that had to be compiled again.
  std::string SourceKey = Key + (*Source)->getBuffer().str();
  if (Cache->load(SourceKey, Files))
    return false;

  std::optional<CachedHeaders> Headers = Cache->load(Key, Files);
  if (!Headers) {
    Headers = precompile(CI, Prefix);
    Cache->store(Key, *Headers);
  }
  if (Headers->AST.empty())
    return false;
  Outcome Result = compile(CI, Prefix, *Headers);
  if (Result == Outcome::OtherDiagnostics)
    Cache->store(SourceKey, {});
  return Result == Outcome::Done;
}
