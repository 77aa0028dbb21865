//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Reads DWARF's line table.
///
//===----------------------------------------------------------------------===//

#include "CodeObject/SourceLines.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/DebugInfo/DWARF/DWARFContext.h"
#include "llvm/Object/ObjectFile.h"

using namespace llvm;
using namespace llvm::amdgpu_run;

SourceLines::SourceLines(MemoryBufferRef File) {
  if (errorToBool(
          object::ObjectFile::createELFObjectFile(File).moveInto(Object)))
    return;
  Context = DWARFContext::create(*Object,
                                 DWARFContext::ProcessDebugRelocations::Process,
                                 nullptr, "", consumeError, consumeError);
  // Before linking, an address means something only within its section.
  auto Code = make_filter_range(Object->sections(), [](object::SectionRef S) {
    return S.isText() && S.getSize();
  });
  if (Object->isRelocatableObject() && hasSingleElement(Code))
    Section = Code.begin()->getIndex();
}

SourceLines::~SourceLines() = default;

SmallVector<SourceLine> SourceLines::find(uint64_t Address) {
  SmallVector<SourceLine> Lines;
  if (!Context)
    return Lines;
  DIInliningInfo Frames = Context->getInliningInfoForAddress(
      {Address, Section},
      {DILineInfoSpecifier::FileLineInfoKind::RelativeFilePath,
       DINameKind::ShortName});
  for (unsigned N = 0; N != Frames.getNumberOfFrames(); ++N) {
    const DILineInfo &Frame = Frames.getFrame(N);
    // Line 0 marks code that was merged from several lines.
    if (Frame.Line)
      Lines.push_back({Frame.FileName, Frame.Line, Frame.FunctionName});
  }
  return Lines;
}

std::string SourceLines::describe(uint64_t Address) {
  SmallVector<std::string> Places;
  for (const SourceLine &Each : find(Address))
    Places.push_back(Each.File + ":" + utostr(Each.Line));
  return join(Places, ", inlined at ");
}
