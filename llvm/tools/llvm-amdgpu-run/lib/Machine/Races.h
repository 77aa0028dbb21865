//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Finds LDS accesses of two waves that no barrier keeps apart.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLVM_AMDGPU_RUN_MACHINE_RACES_H
#define LLVM_TOOLS_LLVM_AMDGPU_RUN_MACHINE_RACES_H

#include "llvm/ADT/StringRef.h"
#include <array>
#include <deque>
#include <optional>
#include <vector>

namespace llvm::amdgpu_run {

class Wave;

enum class AccessKind : uint8_t { Read, Write, Atomic, LoadToLDS };

/// What an instruction does to the writes of its wave that are under way.
struct Completion {
  /// It joins the queue of LDS instructions, which finish in order.
  bool Queues = false;
  /// It waits until at most so many are in that queue.
  std::optional<uint8_t> Leaves;
  /// It waits for vector loads, and so perhaps for loads into LDS.
  bool WaitsForLoads = false;

  static Completion of(StringRef Text);
};

/// The history of one workgroup's LDS. The lanes of a wave run in step, so only
/// different waves can race.
class RaceChecker {
public:
  RaceChecker(size_t Bytes, unsigned Waves) : History(Bytes), States(Waves) {}

  /// Is called before each instruction.
  void start(const Wave &W, const Completion &C);
  void signalBarrier(const Wave &W);
  void end(const Wave &W);
  /// Gives \p W a fault if the access races.
  void access(Wave &W, uint32_t Address, unsigned Bytes, AccessKind Kind);

private:
  struct Access {
    /// Zero if there was none.
    uint64_t Step = 0;
    uint64_t PC = 0;
    uint8_t WaveIndex = 0;
    uint8_t Lane = 0;
    AccessKind Kind = AccessKind::Read;
  };
  struct Byte {
    Access Write;
    /// The last read, and the last by another wave than that one.
    std::array<Access, 2> Reads;
  };
  /// The steps before which a wave's accesses had begun, and had finished.
  struct Progress {
    uint64_t Begun = 0;
    uint64_t Finished = 0;
    uint64_t Loaded = 0;
  };
  struct WaveState {
    std::deque<uint64_t> Queue;
    std::optional<uint64_t> OldestLoad;
    uint64_t Signals = 0;
    /// A wave is at most one barrier ahead of the others.
    std::array<Progress, 2> AtSignal;
    bool Ended = false;
  };

  void compare(Wave &W, const Access &Earlier, const Access &Later,
               uint32_t Address) const;

  std::vector<Byte> History;
  std::vector<WaveState> States;
};

} // namespace llvm::amdgpu_run

#endif // LLVM_TOOLS_LLVM_AMDGPU_RUN_MACHINE_RACES_H
