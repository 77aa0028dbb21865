// RUN: %clang --version | FileCheck --check-prefix=VERSION %s
// VERSION: AMDGPU backend: Wavefork

// RUN: env LLVM_DISABLE_SYMBOLIZATION=1 not --crash %clang_cc1 -fsyntax-only %s 2>&1 | FileCheck --check-prefix=CRASH %s
// CRASH: PLEASE submit a bug report to the maintainers of Wavefork
#pragma clang __debug parser_crash
