; A uniform condition that is added to a number does not count inactive lanes.

; RUN: %run_everywhere %s | FileCheck --match-full-lines %s

; KERNEL: add --block=1 --arg=out:u32:1 --arg=u32:10 --arg=u32:1 --arg=f64:1
; CHECK: add: 10
; KERNEL: add --block=1 --arg=out:u32:1 --arg=u32:10 --arg=u32:1 --arg=f64:3
; CHECK: add: 11
define amdgpu_kernel void @add(ptr addrspace(1) %out, i32 %x, i32 %a, double %f) {
  %p = icmp eq i32 %a, 1
  %q = fcmp olt double %f, 2.0
  %c = xor i1 %p, %q
  %z = zext i1 %c to i32
  %r = add i32 %x, %z
  store i32 %r, ptr addrspace(1) %out
  ret void
}

; KERNEL: sub --block=1 --arg=out:u32:1 --arg=u32:10 --arg=u32:1 --arg=f64:1
; CHECK: sub: 10
; KERNEL: sub --block=1 --arg=out:u32:1 --arg=u32:10 --arg=u32:1 --arg=f64:3
; CHECK: sub: 9
define amdgpu_kernel void @sub(ptr addrspace(1) %out, i32 %x, i32 %a, double %f) {
  %p = icmp eq i32 %a, 1
  %q = fcmp olt double %f, 2.0
  %c = xor i1 %p, %q
  %z = zext i1 %c to i32
  %r = sub i32 %x, %z
  store i32 %r, ptr addrspace(1) %out
  ret void
}
