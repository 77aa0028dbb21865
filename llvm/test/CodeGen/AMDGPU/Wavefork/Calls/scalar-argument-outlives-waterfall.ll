; An argument that depends on the active lanes is computed before the loop of a
; call through a divergent pointer, if it is used again afterwards.

; RUN: %run_everywhere %s | FileCheck --match-full-lines %s

define i32 @once(i32 inreg %x) noinline {
  ret i32 %x
}

define i32 @twice(i32 inreg %x) noinline {
  %r = shl i32 %x, 1
  ret i32 %r
}

; KERNEL: two_calls --block=4 --arg=out:i32:4 --arg=i32:7
; CHECK: two_calls: 21 21 21 21
define amdgpu_kernel void @two_calls(ptr addrspace(1) %out, i32 %x) {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %odd = trunc i32 %lane to i1
  %first = select i1 %odd, ptr @once, ptr @twice
  %second = select i1 %odd, ptr @twice, ptr @once
  %a = call i32 %first(i32 inreg %x)
  %b = call i32 %second(i32 inreg %x)
  %sum = add i32 %a, %b
  %place = getelementptr i32, ptr addrspace(1) %out, i32 %lane
  store i32 %sum, ptr addrspace(1) %place
  ret void
}
