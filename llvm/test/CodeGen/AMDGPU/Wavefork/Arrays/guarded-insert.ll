; An insert at an index out of range, which a select discards, changes no other
; value. The index is uniform or divergent, and has a constant part or none.

; RUN: %run_everywhere %s | FileCheck --match-full-lines %s
; RUN: %run_everywhere %s -amdgpu-use-divergent-register-indexing | FileCheck --match-full-lines %s

; KERNEL: from_below --block=2 --arg=inout:u64:5,6 --arg=u32:60
; CHECK: from_below: 380 456
define amdgpu_kernel void @from_below(ptr addrspace(1) %data, i32 %rounds) {
entry:
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %at = getelementptr i64, ptr addrspace(1) %data, i32 %lane
  %x = load i32, ptr addrspace(1) %at
  br label %loop

loop:
  %round = phi i32 [ 0, %entry ], [ %next, %loop ]
  %vector = phi <16 x i32> [ zeroinitializer, %entry ], [ %kept, %loop ]
  %sum = phi i32 [ 0, %entry ], [ %more, %loop ]
  %index = add i32 %round, -20
  %inside = icmp ult i32 %index, 16
  %inserted = insertelement <16 x i32> %vector, i32 %x, i32 %index
  %kept = select i1 %inside, <16 x i32> %inserted, <16 x i32> %vector
  %more = add i32 %sum, %x
  %next = add i32 %round, 1
  %done = icmp eq i32 %next, %rounds
  br i1 %done, label %exit, label %loop

exit:
  %all = call i32 @llvm.vector.reduce.add(<16 x i32> %kept)
  %total = add i32 %all, %more
  store i32 %total, ptr addrspace(1) %at
  ret void
}

; KERNEL: with_offset --block=2 --arg=inout:u64:5,6 --arg=u32:60
; CHECK: with_offset: 365 438
define amdgpu_kernel void @with_offset(ptr addrspace(1) %data, i32 %rounds) {
entry:
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %at = getelementptr i64, ptr addrspace(1) %data, i32 %lane
  %x = load i32, ptr addrspace(1) %at
  br label %loop

loop:
  %round = phi i32 [ 0, %entry ], [ %next, %loop ]
  %vector = phi <16 x i32> [ zeroinitializer, %entry ], [ %kept, %loop ]
  %sum = phi i32 [ 0, %entry ], [ %more, %loop ]
  %index = add i32 %round, 3
  %inside = icmp ult i32 %index, 16
  %inserted = insertelement <16 x i32> %vector, i32 %x, i32 %index
  %kept = select i1 %inside, <16 x i32> %inserted, <16 x i32> %vector
  %more = add i32 %sum, %x
  %next = add i32 %round, 1
  %done = icmp eq i32 %next, %rounds
  br i1 %done, label %exit, label %loop

exit:
  %all = call i32 @llvm.vector.reduce.add(<16 x i32> %kept)
  %total = add i32 %all, %more
  store i32 %total, ptr addrspace(1) %at
  ret void
}

; KERNEL: wide --block=2 --arg=inout:u64:5,6 --arg=u32:60
; CHECK: wide: 380 456
define amdgpu_kernel void @wide(ptr addrspace(1) %data, i32 %rounds) {
entry:
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %at = getelementptr i64, ptr addrspace(1) %data, i32 %lane
  %x = load i64, ptr addrspace(1) %at
  br label %loop

loop:
  %round = phi i32 [ 0, %entry ], [ %next, %loop ]
  %vector = phi <16 x i64> [ zeroinitializer, %entry ], [ %kept, %loop ]
  %sum = phi i64 [ 0, %entry ], [ %more, %loop ]
  %index = add i32 %round, 0
  %inside = icmp ult i32 %index, 16
  %inserted = insertelement <16 x i64> %vector, i64 %x, i32 %index
  %kept = select i1 %inside, <16 x i64> %inserted, <16 x i64> %vector
  %more = add i64 %sum, %x
  %next = add i32 %round, 1
  %done = icmp eq i32 %next, %rounds
  br i1 %done, label %exit, label %loop

exit:
  %all = call i64 @llvm.vector.reduce.add(<16 x i64> %kept)
  %total = add i64 %all, %more
  store i64 %total, ptr addrspace(1) %at
  ret void
}

; KERNEL: divergent --block=2 --arg=inout:u64:5,6 --arg=u32:60
; CHECK: divergent: 380 450
define amdgpu_kernel void @divergent(ptr addrspace(1) %data, i32 %rounds) {
entry:
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %at = getelementptr i64, ptr addrspace(1) %data, i32 %lane
  %x = load i32, ptr addrspace(1) %at
  br label %loop

loop:
  %round = phi i32 [ 0, %entry ], [ %next, %loop ]
  %vector = phi <16 x i32> [ zeroinitializer, %entry ], [ %kept, %loop ]
  %sum = phi i32 [ 0, %entry ], [ %more, %loop ]
  %index = add i32 %round, %lane
  %inside = icmp ult i32 %index, 16
  %inserted = insertelement <16 x i32> %vector, i32 %x, i32 %index
  %kept = select i1 %inside, <16 x i32> %inserted, <16 x i32> %vector
  %more = add i32 %sum, %x
  %next = add i32 %round, 1
  %done = icmp eq i32 %next, %rounds
  br i1 %done, label %exit, label %loop

exit:
  %all = call i32 @llvm.vector.reduce.add(<16 x i32> %kept)
  %total = add i32 %all, %more
  store i32 %total, ptr addrspace(1) %at
  ret void
}
