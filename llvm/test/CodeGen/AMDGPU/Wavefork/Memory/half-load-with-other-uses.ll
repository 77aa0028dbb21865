; A 16-bit load that fills half of a vector and has another use is done once.

; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -global-isel=0 < %s | FileCheck %s
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -global-isel=1 < %s | FileCheck %s

; CHECK-LABEL: {{^}}high:
; CHECK: ds_read_u16
; CHECK-NOT: ds_read
; CHECK: s_setpc_b64
define <2 x half> @high(ptr addrspace(3) %p, half %lo, ptr addrspace(1) %out) {
  %x = load volatile i16, ptr addrspace(3) %p
  %h = bitcast i16 %x to half
  %v0 = insertelement <2 x half> poison, half %lo, i32 0
  %v = insertelement <2 x half> %v0, half %h, i32 1
  %y = add i16 %x, 1
  store i16 %y, ptr addrspace(1) %out
  ret <2 x half> %v
}

; CHECK-LABEL: {{^}}low:
; CHECK: ds_read_u16
; CHECK-NOT: ds_read
; CHECK: s_setpc_b64
define <2 x half> @low(ptr addrspace(3) %p, ptr addrspace(1) %out) {
  %x = load volatile i16, ptr addrspace(3) %p
  %h = bitcast i16 %x to half
  %v = insertelement <2 x half> <half poison, half 2.0>, half %h, i32 0
  %y = add i16 %x, 1
  store i16 %y, ptr addrspace(1) %out
  ret <2 x half> %v
}
