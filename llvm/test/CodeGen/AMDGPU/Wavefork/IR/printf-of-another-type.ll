; A printf whose result is not an i32 is left as a call.

; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -global-isel=0 %s -o - | FileCheck %s
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -global-isel=1 %s -o - | FileCheck %s

@format = addrspace(4) constant [3 x i8] c"%d\00"

declare i64 @printf(ptr addrspace(4), ...)

; CHECK: printf@gotpcrel32@lo
define amdgpu_kernel void @wide(ptr addrspace(1) %p) {
  %count = call i64 (ptr addrspace(4), ...) @printf(ptr addrspace(4) @format, i32 1)
  %more = add i64 %count, 1
  store i64 %more, ptr addrspace(1) %p
  ret void
}
