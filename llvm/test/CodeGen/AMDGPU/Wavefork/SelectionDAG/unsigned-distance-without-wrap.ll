; The distance of an unsigned number from the largest one may have its top bit set.

; RUN: %run_everywhere %s | FileCheck --match-full-lines %s

; KERNEL: distance --arg=inout:u64:5,0x8000000000000000
; CHECK: distance: 18446744073709551610 9223372036854775800
define amdgpu_kernel void @distance(ptr addrspace(1) %data) {
  %x = load <2 x i64>, ptr addrspace(1) %data
  %larger = call <2 x i64> @llvm.umax(<2 x i64> %x, <2 x i64> <i64 -1, i64 8>)
  %smaller = call <2 x i64> @llvm.umin(<2 x i64> %x, <2 x i64> <i64 -1, i64 8>)
  %distance = sub <2 x i64> %larger, %smaller
  store <2 x i64> %distance, ptr addrspace(1) %data
  ret void
}
