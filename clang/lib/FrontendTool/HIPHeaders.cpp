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
/// these is made up for or avoided. This file decides which compiles qualify,
/// and finds their headers in the cache.
///
/// Those two headers are a layer that most sources share. The other system
/// headers with which a source begins are a second layer, chained to the first,
/// so that a new list of them costs little more than parsing it.
///
//===----------------------------------------------------------------------===//

#include "HIPHeaders.h"
#include "HeaderCache.h"
#include "HeaderLayers.h"
#include "LayeredCompile.h"
#include "LeadingIncludes.h"
#include "clang/Basic/Version.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Lex/PreprocessorOptions.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/xxhash.h"

#ifdef LLVM_ON_UNIX
#include <dlfcn.h>
#endif

using namespace clang;
namespace fs = llvm::sys::fs;
namespace path = llvm::sys::path;
namespace vfs = llvm::vfs;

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
      Compiler + llvm::join(optionsForLayer(CI, 0)->getCC1CommandLine(),
                            StringRef("\0", 1));
  // An empty entry marks a source that had to be compiled again.
  std::string SourceKey = Key + '\0' + Text.str();
  if (Cache->load(SourceKey, Files))
    return false;

  SmallVector<HeaderLayer, 2> Layers;
  auto AddLayer = [&](ArrayRef<LeadingInclude> Includes) {
    if (!Layers.empty())
      Key += llvm::utostr(llvm::xxh3_64bits(Layers.back().Headers.AST));
    HeaderLayer &New = Layers.emplace_back();
    for (const LeadingInclude &Include : Includes)
      New.Text += ("#include <" + Include.Header + ">\n").str();
    Key += New.Text;
    std::optional<CachedHeaders> Headers = Cache->load(Key, Files);
    if (!Headers) {
      Headers = precompileLayer(CI, Layers);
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

  LayeredOutcome Result = compileOnLayers(CI, Text, Includes, Layers);
  if (Result == LayeredOutcome::Differs)
    Cache->store(SourceKey, {});
  return Result == LayeredOutcome::Done;
}
