; A uniform i1 that the VALU computes is a lane mask, and may reach a phi.

; RUN: %run_everywhere %s | FileCheck --match-full-lines %s

; KERNEL: join --block=2 --arg=out:u32:2 --arg=u32:1 --arg=f64:2
; KERNEL: join --block=2 --arg=out:u32:2 --arg=u32:1 --arg=f64:0
; KERNEL: join --block=2 --arg=out:u32:2 --arg=u32:0 --arg=f64:0
; CHECK: join: 0 1
; CHECK-NEXT: join: 5 5
; CHECK-NEXT: join: 0 1
define amdgpu_kernel void @join(ptr addrspace(1) %out, i32 %n, double %x) {
entry:
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %p = getelementptr i32, ptr addrspace(1) %out, i32 %id
  %skip = icmp eq i32 %n, 0
  br i1 %skip, label %end, label %compare
compare:
  store volatile i32 9, ptr addrspace(1) %p
  %c = fcmp ogt double %x, 1.0
  br label %end
end:
  %k = phi i1 [ true, %entry ], [ %c, %compare ]
  %r = select i1 %k, i32 %id, i32 5
  store i32 %r, ptr addrspace(1) %p
  ret void
}

; Lane 0 is off, and the phi decides a branch.
; KERNEL: branch --block=3 --arg=inout:u32:0,0,0 --arg=u32:1 --arg=f64:2
; KERNEL: branch --block=3 --arg=inout:u32:0,0,0 --arg=u32:1 --arg=f64:0
; KERNEL: branch --block=3 --arg=inout:u32:0,0,0 --arg=u32:0 --arg=f64:2
; CHECK: branch: 0 7 7
; CHECK-NEXT: branch: 0 9 9
; CHECK-NEXT: branch: 0 0 0
define amdgpu_kernel void @branch(ptr addrspace(1) %out, i32 %n, double %x) {
entry:
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %p = getelementptr i32, ptr addrspace(1) %out, i32 %id
  %first = icmp eq i32 %id, 0
  br i1 %first, label %end, label %others
others:
  %skip = icmp eq i32 %n, 0
  br i1 %skip, label %join, label %compare
compare:
  store volatile i32 9, ptr addrspace(1) %p
  %c = fcmp ogt double %x, 1.0
  br label %join
join:
  %k = phi i1 [ false, %others ], [ %c, %compare ]
  br i1 %k, label %write, label %done
write:
  store volatile i32 7, ptr addrspace(1) %p
  br label %done
done:
  call void @llvm.amdgcn.wave.barrier()
  br label %end
end:
  ret void
}

; Each lane keeps the value of the round in which it left the loop.
; KERNEL: loop --block=4 --arg=out:u32:4 --arg=f64:2
; CHECK: loop: 1 0 1 0
define amdgpu_kernel void @loop(ptr addrspace(1) %out, double %x) {
entry:
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %p = getelementptr i32, ptr addrspace(1) %out, i32 %id
  br label %head
head:
  %i = phi i32 [ 0, %entry ], [ %next, %join ]
  %odd = trunc i32 %i to i1
  br i1 %odd, label %join, label %compare
compare:
  store volatile i32 9, ptr addrspace(1) %p
  %c = fcmp ogt double %x, 1.0
  br label %join
join:
  %k = phi i1 [ false, %head ], [ %c, %compare ]
  %next = add i32 %i, 1
  %leave = icmp eq i32 %i, %id
  br i1 %leave, label %end, label %head
end:
  %r = zext i1 %k to i32
  store i32 %r, ptr addrspace(1) %p
  ret void
}

; KERNEL: one_input --arg=out:u32:1 --arg=in:u8:10
; CHECK: one_input: 3
define amdgpu_kernel void @one_input(ptr addrspace(1) %out, ptr addrspace(4) %in) {
entry:
  %v = load i8, ptr addrspace(4) %in
  %c = icmp ugt i8 %v, 9
  br label %end
end:
  %k = phi i1 [ %c, %entry ]
  %r = select i1 %k, i32 3, i32 5
  store i32 %r, ptr addrspace(1) %out
  ret void
}
