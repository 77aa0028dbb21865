; GlobalISel computes with bfloat by itself, and rounds each result once.

; RUN: %run_everywhere %s -global-isel-abort=1 | FileCheck --match-full-lines %s
; RUN: llc -global-isel -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -filetype=null %s 2>&1 | count 0

; 1 + 2^-8 is a tie, which goes to the even 1. 3 + 3 * 2^-7 is one that goes up.
; KERNEL: pairs --arg=inout:u16:0x3f80,0x4040,0x3b80,0x3cc0
; CHECK: pairs: [[#0x3f80]] [[#0x4042]] [[#0xbf80]] [[#0xc040]]
define amdgpu_kernel void @pairs(ptr addrspace(1) %data) {
  %words = load <2 x i32>, ptr addrspace(1) %data
  %all = bitcast <2 x i32> %words to <4 x bfloat>
  %a = shufflevector <4 x bfloat> %all, <4 x bfloat> poison, <2 x i32> <i32 0, i32 1>
  %b = shufflevector <4 x bfloat> %all, <4 x bfloat> poison, <2 x i32> <i32 2, i32 3>
  %sum = fadd <2 x bfloat> %a, %b
  %larger = call <2 x bfloat> @llvm.maxnum(<2 x bfloat> %a, <2 x bfloat> %b)
  %negated = fneg <2 x bfloat> %larger
  %both = shufflevector <2 x bfloat> %sum, <2 x bfloat> %negated, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  store <4 x bfloat> %both, ptr addrspace(1) %data
  ret void
}

; Each is just over a tie, by a bit that a float or a double has no room for.
; KERNEL: conversions --arg=out:u16:4 --arg=u64:0x4040000000000001 --arg=u64:0x3ff0100000000001 --arg=u32:0x40400001
; CHECK: conversions: [[#0x5e81]] [[#0xde81]] [[#0x3f81]] [[#0x4e81]]
define amdgpu_kernel void @conversions(ptr addrspace(1) %out, i64 %long, double %real, i32 %word) {
  %minus = sub i64 0, %long
  %a = uitofp i64 %long to bfloat
  %b = sitofp i64 %minus to bfloat
  %c = fptrunc double %real to bfloat
  %d = sitofp i32 %word to bfloat
  %v0 = insertelement <4 x bfloat> poison, bfloat %a, i32 0
  %v1 = insertelement <4 x bfloat> %v0, bfloat %b, i32 1
  %v2 = insertelement <4 x bfloat> %v1, bfloat %c, i32 2
  %v3 = insertelement <4 x bfloat> %v2, bfloat %d, i32 3
  store <4 x bfloat> %v3, ptr addrspace(1) %out
  ret void
}

define bfloat @size(bfloat %x) noinline {
  %size = call bfloat @llvm.fabs(bfloat %x)
  ret bfloat %size
}

; KERNEL: calls --arg=inout:u32:0xc0e0
; CHECK: calls: 7
define amdgpu_kernel void @calls(ptr addrspace(1) %data) {
  %x = load bfloat, ptr addrspace(1) %data
  %size = call bfloat @size(bfloat %x)
  %first = call bfloat @llvm.amdgcn.readfirstlane(bfloat %size)
  %whole = fptosi bfloat %first to i32
  %grew = fcmp ogt bfloat %size, %x
  %result = select i1 %grew, i32 %whole, i32 0
  store i32 %result, ptr addrspace(1) %data
  ret void
}
