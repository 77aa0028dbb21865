//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Integer instructions of the scalar ALU, and those that change EXEC. An
/// operation that the vector ALU has in the same form is defined with that one.
///
//===----------------------------------------------------------------------===//

#include "Instructions/Semantics.h"
#include "Numeric/Bits.h"

using namespace llvm;
using namespace llvm::amdgpu_run;

static uint64_t withCarry(Lane &L, uint64_t Result) {
  L.Flag = !isUInt<32>(Result);
  return Result;
}

static uint64_t withOverflow(Lane &L, int64_t Result) {
  L.Flag = !isInt<32>(Result);
  return Result;
}

static uint64_t chooseFirstIf(Lane &L, bool Condition) {
  L.Flag = Condition;
  return Condition ? L.A : L.B;
}

static void defineArithmetic(Semantics &S) {
  S.define("s_add_# s_add_co_#", "u32", "#,scc=#,#",
           LANE(withCarry(L, L.A + L.B)));
  S.define("s_sub_# s_sub_co_#", "u32", "#,scc=#,#",
           LANE(withCarry(L, L.A - L.B)));
  S.define("s_addc_# s_add_co_ci_#", "u32", "#,scc=#,#,scc",
           LANE(withCarry(L, L.A + L.B + L.Flag)));
  S.define("s_subb_# s_sub_co_ci_#", "u32", "#,scc=#,#,scc",
           LANE(withCarry(L, L.A - L.B - L.Flag)));
  S.define("s_add_# s_add_co_#", "i32", "#,scc=#,#",
           LANE(withOverflow(L, L.A + L.B)));
  S.define("s_sub_# s_sub_co_#", "i32", "#,scc=#,#",
           LANE(withOverflow(L, L.A - L.B)));
  S.define("s_addk_# s_addk_co_#", "i32", "#,scc=i16,#",
           LANE(withOverflow(L, L.A + L.B)), Accumulates);
  S.define("s_mulk_#", "i32", "#=i16,#", LANE(L.A * L.B), Accumulates);
  S.define("s_lshl1_add_#", "u32", "#,scc=#,#",
           LANE(withCarry(L, (L.A << 1) + L.B)));
  S.define("s_lshl2_add_#", "u32", "#,scc=#,#",
           LANE(withCarry(L, (L.A << 2) + L.B)));
  S.define("s_lshl3_add_#", "u32", "#,scc=#,#",
           LANE(withCarry(L, (L.A << 3) + L.B)));
  S.define("s_lshl4_add_#", "u32", "#,scc=#,#",
           LANE(withCarry(L, (L.A << 4) + L.B)));
  S.define("s_min_#", "i32 u32", "#,scc=#,#",
           LANE(chooseFirstIf(L, int64_t(L.A) < int64_t(L.B))));
  // The ISA manuals of gfx11 and later set SCC for equal sources too.
  S.define("s_max_#", "i32 u32", "#,scc=#,#",
           LANE(chooseFirstIf(L, L.A == L.B ? L.W.Target.Generation >= 11
                                            : int64_t(L.A) > int64_t(L.B))));
  S.define("s_abs_#", "i32", "#=#", LANE(std::abs(int64_t(L.A))), SetsSCC);
  S.define("s_absdiff_#", "i32", "#=#,#",
           LANE(std::abs(SignExtend64<32>(L.A - L.B))), SetsSCC);
}

static void defineMoves(Semantics &S) {
  S.define("s_movk_i32 s_sext_i32_i16", "i16", "i32=#", LANE(L.A));
  S.define("s_sext_i32_#", "i8", "i32=#", LANE(L.A));
  S.define("s_cselect_#", "b32 b64", "#=#,#,scc", LANE(L.Flag ? L.A : L.B));
  S.define("s_cmov_#", "b32 b64", "#=#,#,scc", LANE(L.Flag ? L.A : L.B),
           Accumulates);
  S.define("s_cmovk_#", "i32", "#=i16,#,scc", LANE(L.Flag ? L.A : L.B),
           Accumulates);
  S.define("s_pack_ll_#_b16", "b32", "#=b16,b16", LANE(L.A | L.B << 16));
  S.define("s_pack_lh_#_b16", "b32", "#=b16,#", LANE(L.A | (L.B & ~0xffff)));
  S.define("s_pack_hl_#_b16", "b32", "#=#,b16", LANE(L.A >> 16 | L.B << 16));
  S.define("s_pack_hh_#_b16", "b32", "#=#,#",
           LANE(L.A >> 16 | (L.B & ~0xffff)));
}

/// Maps each group of \p From bits to \p To bits, all set if any of them is.
static uint64_t regroup(uint64_t Value, unsigned From, unsigned To) {
  uint64_t Result = 0;
  for (unsigned N = 0; N != 64 / std::max(From, To); ++N)
    if (extractUnsigned(Value, N * From, From))
      Result |= maskTrailingOnes<uint64_t>(To) << N * To;
  return Result;
}

static void defineBitFields(Semantics &S) {
  S.define("s_not_#", "b32 b64", "#=#", LANE(~L.A), SetsSCC);
  S.define("s_lshl_#", "b32 b64", "#=#,u32", LANE(L.A << L.index(L.B)),
           SetsSCC);
  S.define("s_lshr_#", "b32 b64", "#=#,u32", LANE(L.A >> L.index(L.B)),
           SetsSCC);
  S.define("s_ashr_#", "i32 i64", "#=#,u32", LANE(int64_t(L.A) >> L.index(L.B)),
           SetsSCC);
  S.define("s_bfe_#", "u32 u64", "#=#,u32",
           LANE(extractUnsigned(L.A, L.index(L.B), L.B >> 16 & 127)), SetsSCC);
  S.define("s_bfe_#", "i32 i64", "#=#,u32",
           LANE(extractSigned(L.A, L.index(L.B), L.B >> 16 & 127)), SetsSCC);
  S.define("s_bitset0_#", "b32 b64", "#=u32,#",
           LANE(L.B & ~(uint64_t(1) << L.index(L.A))), Accumulates);
  S.define("s_bitset1_#", "b32 b64", "#=u32,#",
           LANE(L.B | uint64_t(1) << L.index(L.A)), Accumulates);
  S.define("s_bitcmp0_#", "b32 b64", "scc=#,u32",
           LANE(~L.A >> L.index(L.B) & 1));
  S.define("s_bitcmp1_#", "b32 b64", "scc=#,u32",
           LANE(L.A >> L.index(L.B) & 1));
  S.define("s_bcnt1_i32_#", "b32 b64", "i32=#", LANE(popcount(L.A)), SetsSCC);
  S.define("s_bcnt0_i32_#", "b32", "i32=#", LANE(32 - popcount(L.A)), SetsSCC);
  S.define("s_bcnt0_i32_#", "b64", "i32=#", LANE(64 - popcount(L.A)), SetsSCC);
  S.define("s_ff0_i32_#", "b32", "i32=#", LANE(findFirstLow(Lo_32(~L.A))));
  S.define("s_ff0_i32_#", "b64", "i32=#", LANE(findFirstLow(~L.A)));
  S.define("s_flbit_i32_b64 s_clz_i32_u64", "b64", "i32=#",
           LANE(findFirstHigh(L.A, 64)));
  S.define("s_flbit_i32_# s_cls_i32_#", "i64", "i32=#",
           LANE(findFirstHighSigned(L.A, 64)));
  S.define("s_wqm_#", "b32 b64", "#=#", LANE(regroup(L.A, 4, 4)), SetsSCC);
  S.define("s_quadmask_#", "b32 b64", "#=#", LANE(regroup(L.A, 4, 1)), SetsSCC);
  S.define("s_bitreplicate_b64_#", "b32", "b64=#", LANE(regroup(L.A, 1, 2)));
}

/// Combines a source with EXEC. The destination gets EXEC as it was before, or
/// with \p SaveNew as it is after.
static Binder execBinder(LaneFunction Function, unsigned Bits, bool SaveNew) {
  return [=](Instruction &I, const GPU &) -> Action {
    Operand Dest = I.next(), Src = I.next().typed(Bits == 64 ? U64 : U32);
    return [=](Wave &W) {
      Operand Exec = Operand::scalar(EXEC);
      Lane L{W, {}};
      L.setSources(W.read(Src, Bits), W.read(Exec, Bits), 0);
      uint64_t New = Function(L).Bits & maskTrailingOnes<uint64_t>(Bits);
      W.write(Dest, Bits, SaveNew ? New : L.B);
      W.write(Exec, Bits, New);
      W.SCC = New;
    };
  };
}

static void defineLogic(Semantics &S) {
  auto Define = [&](std::initializer_list<const char *> Names,
                    LaneFunction Function) {
    for (StringRef Name : Names) {
      S.define("s_" + Name + "_#", "b32 b64", "#=#,#", Function, SetsSCC);
      for (unsigned Bits : {32, 64}) {
        S.define("s_" + Name + "_saveexec_b" + Twine(Bits),
                 execBinder(Function, Bits, false));
        S.define("s_" + Name + "_wrexec_b" + Twine(Bits),
                 execBinder(Function, Bits, true));
      }
    }
  };
  Define({"and"}, LANE(L.A & L.B));
  Define({"or"}, LANE(L.A | L.B));
  Define({"xor"}, LANE(L.A ^ L.B));
  Define({"nand"}, LANE(~(L.A & L.B)));
  Define({"nor"}, LANE(~(L.A | L.B)));
  Define({"xnor"}, LANE(~(L.A ^ L.B)));
  Define({"andn1", "and_not0"}, LANE(~L.A & L.B));
  Define({"andn2", "and_not1"}, LANE(L.A & ~L.B));
  Define({"orn1", "or_not0"}, LANE(~L.A | L.B));
  Define({"orn2", "or_not1"}, LANE(L.A | ~L.B));
}

void amdgpu_run::defineScalarInteger(Semantics &S) {
  defineArithmetic(S);
  defineMoves(S);
  defineBitFields(S);
  defineLogic(S);
}
