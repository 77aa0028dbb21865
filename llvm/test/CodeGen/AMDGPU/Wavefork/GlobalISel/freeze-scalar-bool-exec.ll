; A frozen scalar i1 is not a lane mask, though wave32 has one class for both.

; RUN: %run_everywhere %s | FileCheck --match-full-lines %s

; KERNEL: k --block=3 --arg=inout:u32:0,0,0 --arg=u32:7
; CHECK: k: 0 2 3
define amdgpu_kernel void @k(ptr addrspace(1) %out, i32 %n) {
entry:
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %first = icmp eq i32 %id, 0
  br i1 %first, label %end, label %others
others:
  %c = icmp eq i32 %n, 7
  %f = freeze i1 %c
  %x = select i1 %f, i32 %id, i32 9
  %y = zext i1 %f to i32
  %r = add i32 %x, %y
  %p = getelementptr i32, ptr addrspace(1) %out, i32 %id
  store i32 %r, ptr addrspace(1) %p
  br label %end
end:
  ret void
}
