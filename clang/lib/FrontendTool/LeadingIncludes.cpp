//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Finds the #include directives with which a source begins.
///
//===----------------------------------------------------------------------===//

#include "LeadingIncludes.h"
#include "clang/Basic/CharInfo.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Lex/Lexer.h"
#include "llvm/Support/Path.h"

using namespace clang;

static bool isIn(StringRef Folder, StringRef Header) {
  SmallString<256> Path = Folder;
  llvm::sys::path::append(Path, Header);
  return llvm::sys::fs::exists(Path);
}

static bool isInGroup(const CompilerInstance &CI, StringRef Header,
                      frontend::IncludeDirGroup Group) {
  return llvm::any_of(CI.getHeaderSearchOpts().UserEntries, [&](auto &Entry) {
    return Entry.Group == Group && isIn(Entry.Path, Header);
  });
}

/// Whether an include of \p Header in quotes finds what one in brackets does.
static bool areQuotesIdle(const CompilerInstance &CI, StringRef Header) {
  StringRef Source = CI.getFrontendOpts().Inputs[0].getFile();
  return !CI.getLangOpts().MSVCCompat &&
         !isIn(llvm::sys::path::parent_path(Source), Header) &&
         llvm::none_of(CI.getHeaderSearchOpts().UserEntries, [](auto &Entry) {
           return Entry.Group == frontend::Quoted;
         });
}

/// Takes a header's name, with its delimiters, off the front of \p Text.
static StringRef consumeHeader(const CompilerInstance &CI, StringRef &Text) {
  Text = Text.ltrim(" \t");
  bool IsQuoted = Text.consume_front("\"");
  if (!IsQuoted && !Text.consume_front("<"))
    return "";
  StringRef Header = Text.take_while([](char C) {
    return isAsciiIdentifierContinue(C) || StringRef("./+-").contains(C);
  });
  Text = Text.drop_front(Header.size());
  if (!Text.consume_front(IsQuoted ? "\"" : ">") ||
      (IsQuoted && (Header != HIPRuntimeHeader || !areQuotesIdle(CI, Header))))
    return "";
  return Header;
}

SmallVector<LeadingInclude>
clang::findLeadingIncludes(const CompilerInstance &CI, StringRef Source) {
  auto LexerAt = [&](const char *Place) {
    return Lexer(SourceLocation(), CI.getLangOpts(), Source.begin(), Place,
                 Source.end());
  };
  SmallVector<LeadingInclude> Found;
  for (StringRef Rest = Source;;) {
    Lexer Raw = LexerAt(Rest.begin());
    Token Hash, Name;
    Raw.LexFromRawLexer(Hash);
    const char *Start = Raw.getBufferLocation() - Hash.getLength();
    Raw.LexFromRawLexer(Name);
    if (Hash.isNot(tok::hash) || Name.isNot(tok::raw_identifier) ||
        Name.getRawIdentifier() != "include" || Name.isAtStartOfLine())
      return Found;
    Rest = Source.substr(Raw.getCurrentBufferOffset());
    StringRef Header = consumeHeader(CI, Rest);
    StringRef Directive(Start, Rest.begin() - Start);
    StringRef After = Rest.ltrim(" \t\r");
    bool IsWholeLine = (After.starts_with("\n") || After.starts_with("//")) &&
                       !Directive.contains('\n') && !Directive.contains('*');
    // Many a Makefile names HIP's folder with -I.
    bool IsRuntime = Found.empty() && Header == HIPRuntimeHeader;
    if (Header.empty() || !IsWholeLine ||
        (!IsRuntime && isInGroup(CI, Header, frontend::Angled)))
      return Found;
    Found.push_back({Directive, Header});
  }
}
