; A result that is in an SGPR, although its operand differs between lanes, needs a
; VGPR after a divergent loop and at a divergent join.

; RUN: %run_everywhere %s | FileCheck --match-full-lines %s

; KERNEL: walk --block=4 --arg=out:i32:4
; CHECK: walk: 11 12 13 14
define amdgpu_kernel void @walk(ptr addrspace(1) %out) {
entry:
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %count = add i32 %lane, 8
  %array = alloca i32, i32 %count, align 32, addrspace(5)
  store volatile <8 x i32> <i32 10, i32 11, i32 12, i32 13, i32 14, i32 15, i32 16, i32 17>, ptr addrspace(5) %array
  br label %loop

loop:
  %at = phi ptr addrspace(5) [ %array, %entry ], [ %next, %loop ]
  %next = getelementptr i32, ptr addrspace(5) %at, i32 1
  %seen = load volatile i32, ptr addrspace(5) %at
  %round = sub i32 %seen, 10
  %again = icmp ult i32 %round, %lane
  br i1 %again, label %loop, label %done

done:
  %value = load volatile i32, ptr addrspace(5) %next
  %place = getelementptr i32, ptr addrspace(1) %out, i32 %lane
  store i32 %value, ptr addrspace(1) %place
  ret void
}

; KERNEL: join --block=4 --arg=out:i32:4
; CHECK: join: 11 11 10 10
define amdgpu_kernel void @join(ptr addrspace(1) %out) {
entry:
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %count = add i32 %lane, 2
  %array = alloca i32, i32 %count, align 8, addrspace(5)
  store volatile <2 x i32> <i32 10, i32 11>, ptr addrspace(5) %array
  %is.low = icmp ult i32 %lane, 2
  br i1 %is.low, label %low, label %done

low:
  %second = getelementptr i32, ptr addrspace(5) %array, i32 1
  store volatile i32 11, ptr addrspace(5) %second
  br label %done

done:
  %at = phi ptr addrspace(5) [ %array, %entry ], [ %second, %low ]
  %value = load volatile i32, ptr addrspace(5) %at
  %place = getelementptr i32, ptr addrspace(1) %out, i32 %lane
  store i32 %value, ptr addrspace(1) %place
  ret void
}

; KERNEL: masks --block=4 --arg=out:i32:4
; CHECK: masks: 19 1010 200452 50393096
define amdgpu_kernel void @masks(ptr addrspace(1) %out) {
entry:
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  br label %loop

loop:
  %round = phi i32 [ 0, %entry ], [ %next, %loop ]
  %shift = shl i32 %round, 2
  %bit = shl i32 1, %shift
  %hidden = call i32 asm sideeffect "", "=v,0"(i32 %bit)
  %quads = call i32 @llvm.amdgcn.s.wqm.i32(i32 %hidden)
  %mask = call i32 @llvm.amdgcn.s.quadmask.i32(i32 %hidden)
  %doubled = call i64 @llvm.amdgcn.s.bitreplicate(i32 %hidden)
  %next = add i32 %round, 1
  %again = icmp ult i32 %round, %lane
  br i1 %again, label %loop, label %done

done:
  %low = trunc i64 %doubled to i32
  %some = add i32 %quads, %mask
  %sum = add i32 %some, %low
  %place = getelementptr i32, ptr addrspace(1) %out, i32 %lane
  store i32 %sum, ptr addrspace(1) %place
  ret void
}
