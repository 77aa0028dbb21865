; The last workgroup of a grid may be smaller, and any may wait for a later one.

; RUN: %run_everywhere %s | FileCheck %s --match-full-lines

; KERNEL: count --items=5,3 --block=4,2 --arg=inout:u32:0
; CHECK: count: 15
define amdgpu_kernel void @count(ptr addrspace(1) %p) {
  %old = atomicrmw add ptr addrspace(1) %p, i32 1 syncscope("agent") monotonic
  ret void
}

; KERNEL: meet --grid=5 --jobs=2 --arg=inout:u32:0
; CHECK: meet: 5
define amdgpu_kernel void @meet(ptr addrspace(1) %p) {
  %old = atomicrmw add ptr addrspace(1) %p, i32 1 syncscope("agent") monotonic
  br label %wait

wait:
  call void @llvm.amdgcn.s.sleep(i32 1)
  %now = load atomic i32, ptr addrspace(1) %p syncscope("agent") acquire, align 4
  %all = icmp eq i32 %now, 5
  br i1 %all, label %done, label %wait

done:
  ret void
}

; KERNEL: clock --arg=out:u8:1
; CHECK: clock: 1
define amdgpu_kernel void @clock(ptr addrspace(1) %p) {
  %before = call i64 @llvm.readcyclecounter()
  %after = call i64 @llvm.readcyclecounter()
  %later = icmp ugt i64 %after, %before
  store i1 %later, ptr addrspace(1) %p
  ret void
}
