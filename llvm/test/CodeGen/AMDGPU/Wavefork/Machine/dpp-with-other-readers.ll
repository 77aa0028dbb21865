; The result of a DPP move is also read as a pair, or is added with a carry.

; RUN: %run_everywhere %s | FileCheck --match-full-lines %s

; KERNEL: pair --block=2 --arg=inout:u64:0x100000002,0x300000004 --arg=out:u32:2
; CHECK: pair: 12884901892 4294967298
; CHECK-NEXT: 6 6
define amdgpu_kernel void @pair(ptr addrspace(1) %data, ptr addrspace(1) %out) {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %at = getelementptr i64, ptr addrspace(1) %data, i32 %lane
  %x = load i64, ptr addrspace(1) %at
  %other = call i64 @llvm.amdgcn.update.dpp(i64 0, i64 %x, i32 177, i32 15, i32 15, i1 true)
  store i64 %other, ptr addrspace(1) %at
  %low = trunc i64 %other to i32
  %own = trunc i64 %x to i32
  %sum = add i32 %low, %own
  %to = getelementptr i32, ptr addrspace(1) %out, i32 %lane
  store i32 %sum, ptr addrspace(1) %to
  ret void
}

; The first bank takes its neighbour's value, and the second takes 0.
; KERNEL: carry --block=5 --arg=inout:u32:0xffffffff,1,2,3,0xffffffff
; CHECK: carry: 1 1 5 5 4294967295
define amdgpu_kernel void @carry(ptr addrspace(1) %data) {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %at = getelementptr i32, ptr addrspace(1) %data, i32 %lane
  %x = load i32, ptr addrspace(1) %at
  %other = call i32 @llvm.amdgcn.update.dpp(i32 0, i32 %x, i32 177, i32 15, i32 1, i1 false)
  %both = call { i32, i1 } @llvm.uadd.with.overflow(i32 %other, i32 %x)
  %sum = extractvalue { i32, i1 } %both, 0
  %carry = extractvalue { i32, i1 } %both, 1
  %one = zext i1 %carry to i32
  %total = add i32 %sum, %one
  store i32 %total, ptr addrspace(1) %at
  ret void
}
