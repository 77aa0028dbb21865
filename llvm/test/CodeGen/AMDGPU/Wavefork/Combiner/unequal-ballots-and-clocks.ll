; A ballot before a divergent branch differs from the same ballot inside it.

; RUN: %run_everywhere %s | FileCheck --match-full-lines %s

; KERNEL: ballots --block=4 --arg=inout:u64:0,0,0,0
; CHECK: ballots: 0 0 8 10
define amdgpu_kernel void @ballots(ptr addrspace(1) %out) {
entry:
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %odd = trunc i32 %id to i1
  %outer = call i64 @llvm.amdgcn.ballot.i64(i1 %odd)
  %upper = icmp ugt i32 %id, 1
  br i1 %upper, label %then, label %end

then:
  %inner = call i64 @llvm.amdgcn.ballot.i64(i1 %odd)
  %r = select i1 %odd, i64 %outer, i64 %inner
  %p = getelementptr i64, ptr addrspace(1) %out, i32 %id
  store i64 %r, ptr addrspace(1) %p
  br label %end

end:
  ret void
}
