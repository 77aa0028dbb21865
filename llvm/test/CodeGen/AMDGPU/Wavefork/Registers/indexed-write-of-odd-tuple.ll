; A uniform vector of three, five or six 64-bit elements is written at an index.
; RUN: %run_everywhere %s | FileCheck --match-full-lines %s
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -global-isel -verify-machineinstrs -filetype=null %s

; KERNEL: k3 --arg=in:u64:1,2,3 --arg=inout:u64:0,0,0 --arg=u32:2
; CHECK: k3: 1 2 9
define amdgpu_kernel void @k3(ptr addrspace(4) %in, ptr addrspace(1) %out, i32 %at) {
  %old = load <3 x i64>, ptr addrspace(4) %in, align 8
  %new = insertelement <3 x i64> %old, i64 9, i32 %at
  store <3 x i64> %new, ptr addrspace(1) %out, align 8
  ret void
}

; KERNEL: k5 --arg=in:u64:1,2,3,4,5 --arg=inout:u64:0,0,0,0,0 --arg=u32:4
; CHECK: k5: 1 2 3 4 9
define amdgpu_kernel void @k5(ptr addrspace(4) %in, ptr addrspace(1) %out, i32 %at) {
  %old = load <5 x i64>, ptr addrspace(4) %in, align 8
  %new = insertelement <5 x i64> %old, i64 9, i32 %at
  store <5 x i64> %new, ptr addrspace(1) %out, align 8
  ret void
}

; KERNEL: k6 --arg=in:u64:1,2,3,4,5,6 --arg=inout:u64:0,0,0,0,0,0 --arg=u32:5
; CHECK: k6: 1 2 3 4 5 9
define amdgpu_kernel void @k6(ptr addrspace(4) %in, ptr addrspace(1) %out, i32 %at) {
  %old = load <6 x i64>, ptr addrspace(4) %in, align 8
  %new = insertelement <6 x i64> %old, i64 9, i32 %at
  store <6 x i64> %new, ptr addrspace(1) %out, align 8
  ret void
}
