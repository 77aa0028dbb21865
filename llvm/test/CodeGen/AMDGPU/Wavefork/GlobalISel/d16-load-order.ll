; A load that is merged with the insertion of its value does not pass a store,
; and a volatile one is not repeated.

; RUN: llc -global-isel -mtriple=amdgcn -mcpu=gfx900 -verify-machineinstrs < %s | FileCheck --implicit-check-not=_load_ %s
; RUN: llc -global-isel -new-reg-bank-select -mtriple=amdgcn -mcpu=gfx1201 -verify-machineinstrs < %s | FileCheck --implicit-check-not=_load_ %s

; CHECK-LABEL: store_between:
; CHECK: global_load_
; CHECK: global_store_
define <2 x i16> @store_between(<2 x i16> %v, ptr addrspace(1) %p) {
  %x = load i16, ptr addrspace(1) %p
  store i16 9, ptr addrspace(1) %p
  %r = insertelement <2 x i16> %v, i16 %x, i32 0
  ret <2 x i16> %r
}

; CHECK-LABEL: store_in_next_block:
; CHECK: global_load_
; CHECK: global_store_
define <2 x i16> @store_in_next_block(<2 x i16> %v, ptr addrspace(1) %p, i1 %c) {
entry:
  %x = load i16, ptr addrspace(1) %p
  br i1 %c, label %write, label %end
write:
  store i16 9, ptr addrspace(1) %p
  br label %end
end:
  %r = insertelement <2 x i16> %v, i16 %x, i32 1
  ret <2 x i16> %r
}

; CHECK-LABEL: volatile_access:
; CHECK: global_load_
define <2 x i16> @volatile_access(<2 x i16> %v, ptr addrspace(1) %p) {
  %x = load volatile i16, ptr addrspace(1) %p
  %r = insertelement <2 x i16> %v, i16 %x, i32 1
  ret <2 x i16> %r
}
