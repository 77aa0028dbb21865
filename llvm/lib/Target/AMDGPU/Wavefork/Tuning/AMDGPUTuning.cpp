//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "AMDGPUTuning.h"
#include "llvm/Support/CommandLine.h"

using namespace llvm;

static cl::opt<bool>
    EnableTuning("amdgpu-tuning", cl::init(true),
                 cl::desc("Enable Wavefork's rewrites for faster code"));

bool AMDGPU::isTuningEnabled() { return EnableTuning; }
