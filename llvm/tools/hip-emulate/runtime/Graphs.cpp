//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Graphs that are built node by node, and their launch.
///
//===----------------------------------------------------------------------===//

#include "Launches.h"
#include "llvm/ADT/MapVector.h"

using namespace llvm;
using namespace llvm::hip_emulate;

/// The work of each node, in an order that the dependencies allow.
// NOLINTNEXTLINE(readability-identifier-naming): HIP's headers name it.
struct hipGraphExec {
  MapVector<hipGraphNode_t, Work> Jobs;

  hipError_t takeFrom(hipGraph_t Graph);
  hipError_t operator()() const {
    for (const Work &Job : make_second_range(Jobs))
      HIP_TRY(Job && !deviceStatus() ? Job() : hipSuccess);
    return hipSuccess;
  }
};

hipError_t hipGraphExec::takeFrom(hipGraph_t Graph) {
  HIP_TRY(Handles<ihipGraph>::check(Graph));
  Jobs.clear();
  while (Jobs.size() != Graph->Nodes.size()) {
    size_t Before = Jobs.size();
    for (const std::unique_ptr<hipGraphNode> &Node : Graph->Nodes)
      if (all_of(Node->After,
                 [&](hipGraphNode_t N) { return Jobs.contains(N); }))
        Jobs.try_emplace(Node.get(), Node->Job);
    if (Jobs.size() == Before)
      return fail(hipErrorInvalidValue,
                  "the graph has a cycle, or depends on a node of another");
  }
  return hipSuccess;
}

/// Adds a node for the work that \p Call submits.
static hipError_t addNode(hipGraphNode_t *Node, hipGraph_t Graph,
                          const hipGraphNode_t *After, size_t Count,
                          function_ref<hipError_t(hipStream_t)> Call) {
  if (!Handles<ihipGraph>::find(Graph) || !Node || (Count && !After))
    return fail(hipErrorInvalidValue);
  Work Job;
  HIP_TRY(record(Call, Job));
  return give(Node, Graph->add(std::move(Job), {After, Count}));
}

static hipError_t submitKernel(const hipKernelNodeParams *P,
                               hipStream_t Stream) {
  if (!P)
    return fail(hipErrorInvalidValue);
  return launch(P->func,
                launchOptions(P->gridDim, P->blockDim, P->sharedMemBytes),
                P->kernelParams, P->extra, Stream);
}

hipError_t hipGraphCreate(hipGraph_t *Graph, unsigned Flags) {
  return Flags ? fail(hipErrorInvalidValue)
               : give(Graph, Handles<ihipGraph>::add());
}

hipError_t hipGraphDestroy(hipGraph_t Graph) {
  return Handles<ihipGraph>::remove(Graph);
}

hipError_t hipGraphAddEmptyNode(hipGraphNode_t *Node, hipGraph_t Graph,
                                const hipGraphNode_t *After, size_t Count) {
  return addNode(Node, Graph, After, Count,
                 [](hipStream_t) { return hipSuccess; });
}

hipError_t hipGraphAddKernelNode(hipGraphNode_t *Node, hipGraph_t Graph,
                                 const hipGraphNode_t *After, size_t Count,
                                 const hipKernelNodeParams *P) {
  return addNode(Node, Graph, After, Count,
                 [&](hipStream_t S) { return submitKernel(P, S); });
}

hipError_t hipGraphAddMemcpyNode(hipGraphNode_t *Node, hipGraph_t Graph,
                                 const hipGraphNode_t *After, size_t Count,
                                 const hipMemcpy3DParms *P) {
  return addNode(Node, Graph, After, Count,
                 [&](hipStream_t S) { return hipMemcpy3DAsync(P, S); });
}

hipError_t hipGraphAddMemcpyNode1D(hipGraphNode_t *Node, hipGraph_t Graph,
                                   const hipGraphNode_t *After, size_t Count,
                                   void *To, const void *From, size_t Size,
                                   hipMemcpyKind Kind) {
  return addNode(Node, Graph, After, Count, [&](hipStream_t S) {
    return hipMemcpyAsync(To, From, Size, Kind, S);
  });
}

hipError_t hipGraphAddMemsetNode(hipGraphNode_t *Node, hipGraph_t Graph,
                                 const hipGraphNode_t *After, size_t Count,
                                 const hipMemsetParams *P) {
  return addNode(Node, Graph, After, Count, [&](hipStream_t S) {
    if (P && P->elementSize == 4)
      return hipMemsetD2D32Async(P->dst, P->pitch, P->value, P->width,
                                 P->height, S);
    if (P && P->elementSize == 2)
      return hipMemsetD2D16Async(P->dst, P->pitch, P->value, P->width,
                                 P->height, S);
    if (P && P->elementSize == 1)
      return hipMemsetD2D8Async(P->dst, P->pitch, P->value, P->width, P->height,
                                S);
    return fail(hipErrorInvalidValue);
  });
}

hipError_t hipGraphAddHostNode(hipGraphNode_t *Node, hipGraph_t Graph,
                               const hipGraphNode_t *After, size_t Count,
                               const hipHostNodeParams *P) {
  return addNode(Node, Graph, After, Count, [&](hipStream_t S) {
    return P ? hipLaunchHostFunc(S, P->fn, P->userData)
             : fail(hipErrorInvalidValue);
  });
}

hipError_t hipGraphAddChildGraphNode(hipGraphNode_t *Node, hipGraph_t Graph,
                                     const hipGraphNode_t *After, size_t Count,
                                     hipGraph_t Child) {
  hipGraphExec Jobs;
  HIP_TRY(Jobs.takeFrom(Child));
  return addNode(Node, Graph, After, Count,
                 [&](hipStream_t S) { return submit(S, Jobs); });
}

hipError_t hipGraphAddDependencies(hipGraph_t Graph, const hipGraphNode_t *From,
                                   const hipGraphNode_t *To, size_t Count) {
  HIP_TRY(Handles<ihipGraph>::check(Graph));
  if (Count && (!From || !To))
    return fail(hipErrorInvalidValue);
  for (size_t N = 0; N != Count; ++N)
    To[N]->After.push_back(From[N]);
  return hipSuccess;
}

hipError_t hipGraphGetNodes(hipGraph_t Graph, hipGraphNode_t *Nodes,
                            size_t *Count) {
  HIP_TRY(Handles<ihipGraph>::check(Graph));
  if (!Nodes || !Count)
    return give(Count, Graph->Nodes.size());
  for (size_t N = 0; N != *Count; ++N)
    Nodes[N] = N < Graph->Nodes.size() ? Graph->Nodes[N].get() : nullptr;
  return give(Count, std::min(*Count, Graph->Nodes.size()));
}

hipError_t hipGraphKernelNodeSetParams(hipGraphNode_t Node,
                                       const hipKernelNodeParams *P) {
  if (!Node)
    return fail(hipErrorInvalidValue);
  return record([&](hipStream_t S) { return submitKernel(P, S); }, Node->Job);
}

hipError_t hipGraphInstantiateWithFlags(hipGraphExec_t *Result,
                                        hipGraph_t Graph, unsigned long long) {
  auto Exec = std::make_shared<hipGraphExec>();
  HIP_TRY(Exec->takeFrom(Graph));
  return give(Result, Handles<hipGraphExec>::add(Exec));
}

hipError_t hipGraphInstantiate(hipGraphExec_t *Result, hipGraph_t Graph,
                               hipGraphNode_t *, char *, size_t) {
  return hipGraphInstantiateWithFlags(Result, Graph, 0);
}

hipError_t hipGraphExecUpdate(hipGraphExec_t Exec, hipGraph_t Graph,
                              hipGraphNode_t *,
                              hipGraphExecUpdateResult *Result) {
  HIP_TRY(Handles<hipGraphExec>::check(Exec));
  HIP_TRY(Handles<ihipGraph>::check(Graph));
  if (Exec->Jobs.size() != Graph->Nodes.size()) {
    HIP_TRY(give(Result, hipGraphExecUpdateErrorTopologyChanged));
    return fail(hipErrorGraphExecUpdateFailure);
  }
  HIP_TRY(Exec->takeFrom(Graph));
  return give(Result, hipGraphExecUpdateSuccess);
}

hipError_t hipGraphExecKernelNodeSetParams(hipGraphExec_t Exec,
                                           hipGraphNode_t Node,
                                           const hipKernelNodeParams *P) {
  HIP_TRY(Handles<hipGraphExec>::check(Exec));
  if (!Exec->Jobs.contains(Node))
    return fail(hipErrorInvalidValue);
  return record([&](hipStream_t S) { return submitKernel(P, S); },
                Exec->Jobs[Node]);
}

hipError_t hipGraphUpload(hipGraphExec_t Exec, hipStream_t) {
  return Handles<hipGraphExec>::check(Exec);
}

hipError_t hipGraphLaunch(hipGraphExec_t Exec, hipStream_t Stream) {
  HIP_TRY(Handles<hipGraphExec>::check(Exec));
  return submit(
      Stream, [Jobs = Handles<hipGraphExec>::find(Exec)] { return (*Jobs)(); });
}

hipError_t hipGraphExecDestroy(hipGraphExec_t Exec) {
  return Handles<hipGraphExec>::remove(Exec);
}

HIP_PER_THREAD(hipGraphLaunch);
