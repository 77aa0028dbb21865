; Recursion, calls through a relocated table, constructors, and flat pointers to
; a caller's frame, with scratch reached through buffer and flat instructions.

; DEFINE: %{args} = --kernel=k --block=6 --arg=out:u32:6
; RUN: %run_everywhere %s -- %{args} | FileCheck %s --match-full-lines
; RUN: %run_everywhere %s -mattr=+enable-flat-scratch -- %{args} \
; RUN:   | FileCheck %s --match-full-lines

; Even lanes give 1000 + fibonacci(lane + 5), and odd ones 1000 + (lane + 5)^2.
; CHECK: 1005 1036 1013 1064 1034 1100

@table = addrspace(1) global [2 x ptr] [ptr @fibonacci, ptr @square]
@base = addrspace(1) global i32 0
@llvm.global_ctors = appending addrspace(1) global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 1, ptr @construct, ptr null }]

define internal void @construct() {
  store i32 1000, ptr addrspace(1) @base
  ret void
}

define void @fibonacci(ptr %result, i32 %n) {
  %parts = alloca [2 x i32], addrspace(5)
  %small = icmp ult i32 %n, 2
  br i1 %small, label %done, label %recurse

recurse:
  %first = addrspacecast ptr addrspace(5) %parts to ptr
  %second = getelementptr i32, ptr %first, i32 1
  %n1 = sub i32 %n, 1
  %n2 = sub i32 %n, 2
  call void @fibonacci(ptr %first, i32 %n1)
  call void @fibonacci(ptr %second, i32 %n2)
  %both = load <2 x i32>, ptr addrspace(5) %parts, align 4
  %sum = call i32 @llvm.vector.reduce.add.v2i32(<2 x i32> %both)
  br label %done

done:
  %value = phi i32 [ %n, %0 ], [ %sum, %recurse ]
  store i32 %value, ptr %result
  ret void
}

define internal void @square(ptr %result, i32 %n) {
  %value = mul i32 %n, %n
  store i32 %value, ptr %result
  ret void
}

define amdgpu_kernel void @k(ptr addrspace(1) %out) {
  %result = alloca i32, addrspace(5)
  %flat = addrspacecast ptr addrspace(5) %result to ptr
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %odd = and i32 %lane, 1
  %entry = getelementptr ptr, ptr addrspace(1) @table, i32 %odd
  %function = load ptr, ptr addrspace(1) %entry
  %n = add i32 %lane, 5
  call void %function(ptr %flat, i32 %n)
  %value = load i32, ptr addrspace(5) %result
  %base = load i32, ptr addrspace(1) @base
  %total = add i32 %base, %value
  %at = getelementptr i32, ptr addrspace(1) %out, i32 %lane
  store i32 %total, ptr addrspace(1) %at
  ret void
}
