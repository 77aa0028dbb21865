//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Streams and graphs. Work is done at once, in the call that submits it, which
/// is one of the orders that any use of streams allows.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_HIP_EMULATE_RUNTIME_STREAMS_H
#define LLVM_TOOLS_HIP_EMULATE_RUNTIME_STREAMS_H

#include "Runtime.h"
#include <functional>

namespace llvm::hip_emulate {

using Work = std::function<hipError_t()>;

/// Does \p Job, or adds it to the graph that \p Stream is captured into.
hipError_t submit(hipStream_t Stream, Work Job);

/// Gives what \p Call would submit to the stream that it is given.
hipError_t record(function_ref<hipError_t(hipStream_t)> Call, Work &Job);

} // namespace llvm::hip_emulate

// NOLINTBEGIN(readability-identifier-naming): HIP's headers name these.
struct hipGraphNode {
  llvm::hip_emulate::Work Job;
  std::vector<hipGraphNode_t> After;
};

struct ihipGraph {
  std::vector<std::unique_ptr<hipGraphNode>> Nodes;

  hipGraphNode_t add(llvm::hip_emulate::Work Job,
                     llvm::ArrayRef<hipGraphNode_t> After) {
    Nodes.push_back(std::make_unique<hipGraphNode>());
    *Nodes.back() = {std::move(Job), After.vec()};
    return Nodes.back().get();
  }
};
// NOLINTEND(readability-identifier-naming)

#endif // LLVM_TOOLS_HIP_EMULATE_RUNTIME_STREAMS_H
