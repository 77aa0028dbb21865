; Poison lanes make the combiner freeze a value that is frozen already.

; RUN: %run_everywhere %s | FileCheck --match-full-lines %s

; KERNEL: k --arg=inout:u32:5,5,5,5,5 --arg=u32:1
; CHECK: k: 7 5 5 5 5
define amdgpu_kernel void @k(ptr addrspace(1) %data, i32 %n) {
  %v = load <5 x i32>, ptr addrspace(1) %data
  %which = call i32 @f(<5 x i32> %v, i32 %n)
  %known = icmp ult i32 %which, 3
  %result = select i1 %known, i32 7, i32 0
  store i32 %result, ptr addrspace(1) %data
  ret void
}

define i32 @f(<5 x i32> %v, i32 %n) {
  %picked = extractelement <5 x i32> %v, i32 %n
  %alone = insertelement <5 x i32> poison, i32 %picked, i32 %n
  %left = shufflevector <5 x i32> %alone, <5 x i32> poison, <5 x i32> <i32 poison, i32 0, i32 poison, i32 1, i32 1>
  %right = shufflevector <5 x i32> %v, <5 x i32> poison, <5 x i32> <i32 1, i32 1, i32 0, i32 poison, i32 1>
  %mixed = xor <5 x i32> %left, %right
  %e = extractelement <5 x i32> %mixed, i32 %n
  %zero = icmp eq i32 %e, 0
  br i1 %zero, label %yes, label %no
yes:
  call void @llvm.amdgcn.s.sleep(i32 1)
  ret i32 1
no:
  ret i32 2
}
