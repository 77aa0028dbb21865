; A computed goto goes where each lane says, through a table and with PHIs.

; RUN: %run_everywhere %s | FileCheck --match-full-lines %s

@labels = internal addrspace(4) constant [4 x ptr] [
  ptr blockaddress(@interpret, %stop), ptr blockaddress(@interpret, %add),
  ptr blockaddress(@interpret, %double), ptr blockaddress(@interpret, %stop)]

; Each lane runs a program of two-bit codes on the value 1: 0 stops, 1 adds 3
; and 2 doubles.
; KERNEL: interpret --block=5 --arg=inout:u32:0,1,9,6,38
; CHECK: interpret: 1 4 8 5 10
define amdgpu_kernel void @interpret(ptr addrspace(1) %data) {
entry:
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %slot = getelementptr i32, ptr addrspace(1) %data, i32 %lane
  %program = load i32, ptr addrspace(1) %slot
  %entry.code = and i32 %program, 3
  %entry.at = getelementptr ptr, ptr addrspace(4) @labels, i32 %entry.code
  %entry.to = load ptr, ptr addrspace(4) %entry.at
  indirectbr ptr %entry.to, [label %stop, label %add, label %double, label %stop]

add:
  %add.in = phi i32 [ 1, %entry ], [ %sum, %add ], [ %twice, %double ]
  %add.program = phi i32 [ %program, %entry ], [ %add.rest, %add ], [ %double.rest, %double ]
  %sum = add i32 %add.in, 3
  %add.rest = lshr i32 %add.program, 2
  %add.code = and i32 %add.rest, 3
  %add.at = getelementptr ptr, ptr addrspace(4) @labels, i32 %add.code
  %add.to = load ptr, ptr addrspace(4) %add.at
  indirectbr ptr %add.to, [label %stop, label %add, label %double]

double:
  %double.in = phi i32 [ 1, %entry ], [ %sum, %add ]
  %double.program = phi i32 [ %program, %entry ], [ %add.rest, %add ]
  %twice = shl i32 %double.in, 1
  %double.rest = lshr i32 %double.program, 2
  %done = icmp eq i32 %double.rest, 0
  %double.to = select i1 %done, ptr blockaddress(@interpret, %stop), ptr blockaddress(@interpret, %add)
  indirectbr ptr %double.to, [label %stop, label %add]

stop:
  %result = phi i32 [ 1, %entry ], [ 1, %entry ], [ %sum, %add ], [ %twice, %double ]
  store i32 %result, ptr addrspace(1) %slot
  ret void
}
