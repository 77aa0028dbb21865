//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
/// \file
/// Legalizes operations on types that do not line up with registers.
///
/// Nothing can be selected for such a type. It disappears only if each value is
/// defined by a truncation or a G_BUILD_VECTOR that folds into its users, so
/// the code here moves all bits in dwords and converts at the ends.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_AMDGPU_WAVEFORK_LEGALIZER_AMDGPULEGALIZEODDTYPES_H
#define LLVM_LIB_TARGET_AMDGPU_WAVEFORK_LEGALIZER_AMDGPULEGALIZEODDTYPES_H

namespace llvm {

class LLT;
class MachineInstr;
class MachineIRBuilder;

namespace AMDGPU {

/// Whether \p Ty is a vector whose element size is not a power of two.
bool hasOddElements(LLT Ty);

/// Whether a load or store of \p Ty needs legalizeOddVectorAccess: it can be
/// split neither between its elements nor into the dwords of a register.
bool isOddVectorInMemory(LLT Ty);

/// Whether \p Ty is a scalar of more than a dword that ends inside of one.
/// That does not include s48, which the generic code splits into three s16.
bool isOddScalar(LLT Ty);

/// Whether a G_TRUNC takes an odd number of dwords from a scalar that no
/// register holds. Narrowing such a result to 64-bit parts leaves one.
bool isOddTruncation(LLT DstTy, LLT SrcTy);

/// Replaces such a G_TRUNC of a merge by a merge of the low dwords.
void legalizeOddTruncation(MachineInstr &MI, MachineIRBuilder &B);

/// Replaces a G_BITCAST between integers or vectors of integers.
void legalizeOddBitcast(MachineInstr &MI, MachineIRBuilder &B);

/// Removes an extension to an odd width if it is only truncated again, which
/// the artifact combiner misses. Returns false if there are other users.
bool legalizeOddExtension(MachineInstr &MI, MachineIRBuilder &B);

/// Replaces a G_LOAD or G_STORE of a vector by one of an integer.
void legalizeOddVectorAccess(MachineInstr &MI, MachineIRBuilder &B);

/// Splits a G_LOAD or G_STORE of an odd scalar after its last whole dword.
void legalizeOddScalarAccess(MachineInstr &MI, MachineIRBuilder &B);

/// Replaces G_EXTRACT_VECTOR_ELT or G_INSERT_VECTOR_ELT by a select for each
/// element.
void legalizeIndexingWithSelects(MachineInstr &MI, MachineIRBuilder &B);

} // namespace AMDGPU
} // namespace llvm

#endif // LLVM_LIB_TARGET_AMDGPU_WAVEFORK_LEGALIZER_AMDGPULEGALIZEODDTYPES_H
