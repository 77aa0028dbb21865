//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The variables of the environment in which hip-emulate tells its runtime what
/// to do.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_HIP_EMULATE_SETTINGS_H
#define LLVM_TOOLS_HIP_EMULATE_SETTINGS_H

namespace llvm::hip_emulate {

inline constexpr char GPUVariable[] = "HIP_EMULATE_GPU";
inline constexpr char RacesVariable[] = "HIP_EMULATE_CHECK_RACES";
inline constexpr char ThreadsVariable[] = "HIP_EMULATE_THREADS";
inline constexpr char CountVariable[] = "HIP_EMULATE_COUNT";
/// The path of the runtime, for the stand-in that programs are linked with.
inline constexpr char LibraryVariable[] = "HIP_EMULATE_LIBRARY";

} // namespace llvm::hip_emulate

#endif // LLVM_TOOLS_HIP_EMULATE_SETTINGS_H
