; The lanes leave a loop before the parts of a wide PHI are put together.

; RUN: %run_everywhere %s | FileCheck --match-full-lines --check-prefix=EXEC %s

; KERNEL: k --arg=out:i16:1 --arg=i32:-5 --arg=in:u32:0
; EXEC: k: -3
define amdgpu_kernel void @k(ptr addrspace(1) %out, i32 %x, ptr addrspace(1) %in) {
entry:
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %at = getelementptr i32, ptr addrspace(1) %in, i32 %lane
  %wide = sext i32 %x to i256
  %step = bitcast i256 %wide to <16 x i16>
  br label %head

head:
  %i = phi i32 [ 0, %entry ], [ %i.next, %latch ]
  %sum = phi <16 x i16> [ %step, %entry ], [ %sum.next, %latch ]
  %sum.next = add <16 x i16> %sum, %step
  %flag = load i32, ptr addrspace(1) %at
  %leave = trunc i32 %flag to i1
  br i1 %leave, label %done, label %latch

latch:
  %i.next = add i32 %i, 1
  %more = icmp ult i32 %i, 1
  br i1 %more, label %head, label %done

done:
  %last = phi <16 x i16> [ %sum, %head ], [ %sum.next, %latch ]
  %r = extractelement <16 x i16> %last, i32 10
  store i16 %r, ptr addrspace(1) %out
  ret void
}
