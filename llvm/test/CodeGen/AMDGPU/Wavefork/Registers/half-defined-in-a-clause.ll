; One load of a clause writes the low half of a register, and the next one keeps
; that half. No part of the register has a value before the clause.

; RUN: %run_everywhere %s | FileCheck --match-full-lines %s

; KERNEL: halves --arg=out:i16:2 --arg=in:u8:0,253,0,0,0,200
; CHECK: halves: -15 2200
define amdgpu_kernel void @halves(ptr addrspace(1) noalias %out, ptr addrspace(1) noalias %in) {
  %low.at = getelementptr i8, ptr addrspace(1) %in, i64 1
  %high.at = getelementptr i8, ptr addrspace(1) %in, i64 5
  %low = load i8, ptr addrspace(1) %low.at
  %high = load i8, ptr addrspace(1) %high.at
  %wide.low = sext i8 %low to i16
  %wide.high = zext i8 %high to i16
  %half = insertelement <2 x i16> poison, i16 %wide.low, i32 0
  %pair = insertelement <2 x i16> %half, i16 %wide.high, i32 1
  %r = mul <2 x i16> %pair, <i16 5, i16 11>
  store <2 x i16> %r, ptr addrspace(1) %out
  ret void
}
