//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Comparisons and floating-point class tests, scalar and vector.
///
//===----------------------------------------------------------------------===//

#include "Instructions/Semantics.h"

using namespace llvm;
using namespace llvm::amdgpu_run;

static void defineCompare(Semantics &S, StringRef Name, StringRef Types,
                          LaneFunction Function) {
  S.define("v_cmp_" + Name + "_# s_cmp_" + Name + "_#", Types, "mask=#,#",
           Function);
  S.define("v_cmpx_" + Name + "_#", Types, "mask=#,#", Function, WritesExec);
}

static void defineIntegerCompare(Semantics &S, StringRef Name,
                                 LaneFunction Unsigned, LaneFunction Signed) {
  defineCompare(S, Name, "u16 u32 u64", Unsigned);
  defineCompare(S, Name, "i16 i32 i64", Signed);
  S.define("s_cmpk_" + Name + "_#", "u32", "scc=#,u16", Unsigned);
  S.define("s_cmpk_" + Name + "_#", "i32", "scc=#,i16", Signed);
}

/// Tests a value against a mask of classes.
static LaneResult isInClass(Lane &L) {
  if (std::isnan(L.X))
    return L.B >> !isSignaling(L.X) & 1;
  // The classes run from -infinity in bit 2 to +infinity in bit 9.
  unsigned Size = 0;
  if (L.X != 0)
    Size = 1 + (std::ilogb(L.X) > -L.FP.Type.bias()) + std::isinf(L.X);
  return L.B >> (std::signbit(L.X) ? 5 - Size : 6 + Size) & 1;
}

void amdgpu_run::defineCompares(Semantics &S) {
  LaneFunction Equal = LANE(L.A == L.B), Unequal = LANE(L.A != L.B);
  defineIntegerCompare(S, "eq", Equal, Equal);
  defineIntegerCompare(S, "ne", Unequal, Unequal);
  defineIntegerCompare(S, "lg", Unequal, Unequal);
  defineIntegerCompare(S, "lt", LANE(L.A < L.B),
                       LANE(int64_t(L.A) < int64_t(L.B)));
  defineIntegerCompare(S, "le", LANE(L.A <= L.B),
                       LANE(int64_t(L.A) <= int64_t(L.B)));
  defineIntegerCompare(S, "gt", LANE(L.A > L.B),
                       LANE(int64_t(L.A) > int64_t(L.B)));
  defineIntegerCompare(S, "ge", LANE(L.A >= L.B),
                       LANE(int64_t(L.A) >= int64_t(L.B)));

  StringRef Floats = "f16 f32 f64";
  defineCompare(S, "eq", Floats, LANE(L.X == L.Y));
  defineCompare(S, "lt", Floats, LANE(L.X < L.Y));
  defineCompare(S, "le", Floats, LANE(L.X <= L.Y));
  defineCompare(S, "gt", Floats, LANE(L.X > L.Y));
  defineCompare(S, "ge", Floats, LANE(L.X >= L.Y));
  defineCompare(S, "lg", Floats, LANE(std::islessgreater(L.X, L.Y)));
  defineCompare(S, "o", Floats, LANE(!std::isunordered(L.X, L.Y)));
  defineCompare(S, "u", Floats, LANE(std::isunordered(L.X, L.Y)));
  defineCompare(S, "neq", Floats, LANE(!(L.X == L.Y)));
  defineCompare(S, "nlt", Floats, LANE(!(L.X < L.Y)));
  defineCompare(S, "nle", Floats, LANE(!(L.X <= L.Y)));
  defineCompare(S, "ngt", Floats, LANE(!(L.X > L.Y)));
  defineCompare(S, "nge", Floats, LANE(!(L.X >= L.Y)));
  defineCompare(S, "nlg", Floats, LANE(!std::islessgreater(L.X, L.Y)));

  StringRef All = "u16 u32 u64 i16 i32 i64 f16 f32 f64";
  LaneFunction Always = LANE(true);
  defineCompare(S, "f", All, LANE(false));
  defineCompare(S, "t", All, Always);
  defineCompare(S, "tru", Floats, Always);

  S.define("v_cmp_class_#", Floats, "mask=#,b16", isInClass, KeepsDenormals);
  S.define("v_cmpx_class_#", Floats, "mask=#,b16", isInClass,
           KeepsDenormals | WritesExec);
}
