//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "PostponedFunctions.h"
#include "llvm/Bitstream/BitstreamReader.h"
#include "llvm/IR/Module.h"

using namespace llvm;

bool PostponedFunctions::canPostpone(StringRef Name, ArrayRef<uint64_t> Record,
                                     AttributeList Attrs) {
  enum Field {
    Convention = 1,
    IsDeclaration = 2,
    Alignment = 5,
    Section = 6,
    GC = 8,
    Prologue = 10,
    Comdat = 12,
    Prefix = 13,
    Personality = 14,
    AddrSpace = 16
  };
  if (Name.empty() || Name.starts_with("llvm.") || Record.size() <= AddrSpace ||
      Record[Alignment] > Value::MaxAlignmentExponent + 1)
    return false;
  for (Field F :
       {IsDeclaration, Section, GC, Prologue, Comdat, Prefix, Personality})
    if (Record[F])
      return false;
  // These are upgraded, which can fail.
  return static_cast<CallingConv::ID>(Record[Convention]) !=
             CallingConv::X86_INTR &&
         !Attrs.hasAttrSomewhere(Attribute::ByVal) &&
         !Attrs.hasAttrSomewhere(Attribute::StructRet) &&
         !Attrs.hasAttrSomewhere(Attribute::InAlloca);
}

void PostponedFunctions::add(unsigned ValID, StringRef Name,
                             uint64_t RecordBit) {
  Entries.resize(ValID);
  Entries.push_back({Name, RecordBit});
}

SmallVector<uint64_t, 32>
PostponedFunctions::readRecord(const Entry &E, ArrayRef<uint8_t> Bitcode) {
  SmallVector<uint64_t, 32> Record;
  BitstreamCursor Stream(Bitcode);
  cantFail(Stream.JumpToBit(E.RecordBit));
  cantFail(Stream.readRecord(bitc::UNABBREV_RECORD, Record));
  return Record;
}

void PostponedFunctions::place(unsigned ValID, Function &F) {
  if (Entry *E = find(ValID))
    E->RecordBit = 0;
  auto Next = std::next(Placed.emplace(ValID, &F).first);
  if (Next == Placed.end())
    return;
  Module::FunctionListType &List = F.getParent()->getFunctionList();
  List.splice(Next->second->getIterator(), List, F.getIterator());
}

unsigned PostponedFunctions::nextInOrder() {
  while (Entries[NextID].Name.empty())
    ++NextID;
  return NextID++;
}
