//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The function records of a BitcodeLibrary that have no Function yet.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_BITCODE_READER_POSTPONEDFUNCTIONS_H
#define LLVM_LIB_BITCODE_READER_POSTPONEDFUNCTIONS_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/ADT/StringRef.h"
#include <deque>
#include <map>

namespace llvm {

class AttributeList;
class Function;

class PostponedFunctions {
public:
  struct Entry {
    StringRef Name;
    /// Where the unabbreviated record starts.
    uint64_t RecordBit = 0;
    /// Where the body starts, or 0 if that is not known yet.
    uint64_t BodyBit = 0;
  };

  /// Whether a record, given without its name, is that of a definition which
  /// is read without error and without effect on the rest of the module.
  static bool canPostpone(StringRef Name, ArrayRef<uint64_t> Record,
                          AttributeList Attrs);

  void add(unsigned ValID, StringRef Name, uint64_t RecordBit);

  /// \returns null unless the value is a function that is still postponed.
  Entry *find(unsigned ValID) {
    return ValID < Entries.size() && Entries[ValID].RecordBit ? &Entries[ValID]
                                                              : nullptr;
  }

  /// One more than the greatest ID that was added.
  unsigned endID() const { return Entries.size(); }

  /// Reads a postponed record again.
  static SmallVector<uint64_t, 32> readRecord(const Entry &E,
                                              ArrayRef<uint8_t> Bitcode);

  /// Notes that a record, postponed or not, has been read, and moves \p F to
  /// the record's place in the module. The linker goes by that order.
  void place(unsigned ValID, Function &F);

  /// The ID of the next function that was added, read since or not. This is
  /// for matching them with their bodies, which have the same order.
  unsigned nextInOrder();

private:
  /// Indexed by value ID.
  std::deque<Entry> Entries;
  std::map<unsigned, Function *> Placed;
  unsigned NextID = 0;
};

} // namespace llvm

#endif // LLVM_LIB_BITCODE_READER_POSTPONEDFUNCTIONS_H
