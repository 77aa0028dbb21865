; What unpacks the results of a call through a VGPR keeps its order when it is
; moved behind the waterfall loop.

; RUN: llc -global-isel -O0 -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -verify-machineinstrs %s -o %t.s
; RUN: %run_everywhere %s | FileCheck --match-full-lines %s

@table = addrspace(1) externally_initialized global ptr @make

define { <3 x i16>, i64 } @make() {
  ret { <3 x i16>, i64 } { <3 x i16> <i16 1, i16 2, i16 3>, i64 4 }
}

; KERNEL: k --arg=out:u16:4
; CHECK: k: 1 2 3 4
define amdgpu_kernel void @k(ptr addrspace(1) %out) noinline optnone {
  %flat = addrspacecast ptr addrspace(1) @table to ptr
  %callee = load ptr, ptr %flat
  %both = call { <3 x i16>, i64 } %callee()
  %vector = extractvalue { <3 x i16>, i64 } %both, 0
  %wide = extractvalue { <3 x i16>, i64 } %both, 1
  store <3 x i16> %vector, ptr addrspace(1) %out, align 8
  %narrow = trunc i64 %wide to i16
  %last = getelementptr i16, ptr addrspace(1) %out, i32 3
  store i16 %narrow, ptr addrspace(1) %last
  ret void
}
