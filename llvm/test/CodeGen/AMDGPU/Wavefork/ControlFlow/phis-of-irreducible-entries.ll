; The phis at the entries of an irreducible loop keep the values of all edges:
; of those that stay as they are, and of one from an entry to itself.

; RUN: opt -passes=fix-irreducible -disable-output %s
; RUN: %run_everywhere %s | FileCheck --match-full-lines %s

; From %fours the count goes 4, 6, 8, 10. From %twos it goes 2, 4, 6.
; KERNEL: k --arg=out:u32:1 --arg=u32:0 --arg=u32:7
; KERNEL: k --arg=out:u32:1 --arg=u32:1 --arg=u32:3
; CHECK: k: 10
; CHECK: k: 6
define amdgpu_kernel void @k(ptr addrspace(1) %out, i32 %way, i32 %limit) {
entry:
  %first = icmp eq i32 %way, 0
  br i1 %first, label %fours, label %twos

fours:
  %i = phi i32 [ 0, %entry ], [ %i.next, %fours ], [ %j.next, %latch ]
  %i.next = add i32 %i, 1
  %i.rest = and i32 %i.next, 3
  %i.again = icmp ne i32 %i.rest, 0
  br i1 %i.again, label %fours, label %twos

twos:
  %j = phi i32 [ 0, %entry ], [ %i.next, %fours ], [ %j.next, %twos ]
  %j.next = add i32 %j, 1
  %j.rest = and i32 %j.next, 1
  %j.again = icmp ne i32 %j.rest, 0
  br i1 %j.again, label %twos, label %latch

latch:
  %more = icmp ult i32 %j.next, %limit
  br i1 %more, label %fours, label %exit

exit:
  store i32 %j.next, ptr addrspace(1) %out
  ret void
}
