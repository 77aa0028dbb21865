//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Selection of 32-bit pointer adds.
//
//===----------------------------------------------------------------------===//

// A 32-bit pointer add is an integer add, in both selectors.

// Unlike s_add_u32, s_add_i32 can shrink to s_addk_i32.
def : GCNPat<
  (UniformBinFrag<ptradd> i32:$base, i32:$offset),
  (S_ADD_I32 SSrc_b32:$base, SSrc_b32:$offset)
>;

// As for add, subtract where only the negated offset is an inline constant.
def : GCNPat<
  (UniformBinFrag<ptradd> i32:$base, (i32 NegSubInlineConst32:$offset)),
  (S_SUB_I32 SReg_32:$base, NegSubInlineConst32:$offset)
>;

multiclass DivergentPtrAddPats<Instruction Add, Instruction Sub> {
  def : GCNPat<
    (DivergentBinFrag<ptradd> i32:$base, i32:$offset),
    (Add VSrc_b32:$base, VSrc_b32:$offset, DSTCLAMP.NONE)
  >;

  def : GCNPat<
    (DivergentBinFrag<ptradd> i32:$base, (i32 NegSubInlineConst32:$offset)),
    (Sub VS_32:$base, NegSubInlineConst32:$offset)
  >;
}

let SubtargetPredicate = HasAddNoCarryInsts in
defm : DivergentPtrAddPats<V_ADD_U32_e64, V_SUB_U32_e64>;

let SubtargetPredicate = NotHasAddNoCarryInsts in
defm : DivergentPtrAddPats<V_ADD_CO_U32_e64, V_SUB_CO_U32_e64>;

// Fold the last step of the offset's computation into the add.

let SubtargetPredicate = isGFX9Plus in {
  foreach I = 1-4 in
  def : GCNPat<
    (UniformBinFrag<ptradd> i32:$base,
                            (i32 (shl_oneuse i32:$index, (i32 I)))),
    (!cast<Instruction>("S_LSHL"#I#"_ADD_U32") SSrc_b32:$index, SSrc_b32:$base)
  >;

  def : ThreeOp_i32_Pats<cshl_32, ptradd_commutative, V_LSHL_ADD_U32_e64>;
  def : ThreeOp_i32_Pats<add, ptradd_commutative, V_ADD3_U32_e64>;
  def : ThreeOp_i32_Pats<xor, ptradd_commutative, V_XAD_U32_e64>;
}

let SubtargetPredicate = HasMadU32Inst, AddedComplexity = 10 in
def : ThreeOp_i32_Pats<mul, ptradd_commutative, V_MAD_U32_e64>;

class Mad24PtrAddPat<SDPatternOperator Mul, Instruction Mad> : GCNPat<
  (DivergentBinFrag<ptradd> i32:$base, (i32 (Mul i32:$src0, i32:$src1))),
  (Mad VSrc_b32:$src0, VSrc_b32:$src1, VSrc_b32:$base, DSTCLAMP.NONE)
>;

def : Mad24PtrAddPat<AMDGPUmul_i24_oneuse, V_MAD_I32_I24_e64>;
def : Mad24PtrAddPat<AMDGPUmul_u24_oneuse, V_MAD_U32_U24_e64>;
