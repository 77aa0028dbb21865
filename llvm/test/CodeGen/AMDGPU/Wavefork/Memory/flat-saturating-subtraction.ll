; A saturating atomic subtraction works through a flat pointer.
; RUN: %run_everywhere %s | FileCheck --match-full-lines %s
; KERNEL: k --block=2 --arg=inout:u32:9,3
; CHECK: k: 4 0

define amdgpu_kernel void @k(ptr addrspace(1) %data) {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %mine = getelementptr i32, ptr addrspace(1) %data, i32 %lane
  %flat = addrspacecast ptr addrspace(1) %mine to ptr
  call void @subtract(ptr %flat)
  ret void
}

define void @subtract(ptr %at) noinline {
  %old = atomicrmw usub_sat ptr %at, i32 5 syncscope("agent") monotonic
  ret void
}
