; The elements of a vector of 48-bit integers reach their truncations through
; copies.
; RUN: %run_everywhere %s | FileCheck --match-full-lines %s
; KERNEL: k --arg=in:u16:65535,3 --arg=inout:u64:0,0
; CHECK: k: 4294836225 9

define amdgpu_kernel void @k(ptr addrspace(1) %in, ptr addrspace(1) %out) {
  %shorts = load <2 x i16>, ptr addrspace(1) %in
  %squares = call <2 x i48> @square(<2 x i16> %shorts)
  %wide = zext <2 x i48> %squares to <2 x i64>
  store <2 x i64> %wide, ptr addrspace(1) %out
  ret void
}

define <2 x i48> @square(<2 x i16> %x) noinline {
  %odd = zext <2 x i16> %x to <2 x i48>
  %product = mul <2 x i48> %odd, %odd
  ret <2 x i48> %product
}
