; A uniform choice between two local arrays follows its condition.

; RUN: %run_everywhere %s | FileCheck --match-full-lines %s

define internal i32 @choose(i32 inreg %n, i32 %i) noinline norecurse nounwind {
  %a = alloca [40 x i32], addrspace(5)
  %b = alloca [40 x i32], addrspace(5)
  %a.i = getelementptr i32, ptr addrspace(5) %a, i32 %i
  %b.i = getelementptr i32, ptr addrspace(5) %b, i32 %i
  store volatile i32 1, ptr addrspace(5) %a.i
  store volatile i32 2, ptr addrspace(5) %b.i
  %uniform = call i32 @llvm.amdgcn.readfirstlane(i32 %n)
  %c = icmp eq i32 %uniform, 7
  %p = select i1 %c, ptr addrspace(5) %a, ptr addrspace(5) %b
  %p.i = getelementptr i32, ptr addrspace(5) %p, i32 %i
  %r = load volatile i32, ptr addrspace(5) %p.i
  ret i32 %r
}

; KERNEL: k --arg=out:u32:1 --arg=u32:7 --arg=u32:5
; KERNEL: k --arg=out:u32:1 --arg=u32:8 --arg=u32:5
; CHECK:      k: 1
; CHECK-NEXT: k: 2
define amdgpu_kernel void @k(ptr addrspace(1) %out, i32 %n, i32 %i) {
  %r = call i32 @choose(i32 inreg %n, i32 %i)
  store i32 %r, ptr addrspace(1) %out
  ret void
}
