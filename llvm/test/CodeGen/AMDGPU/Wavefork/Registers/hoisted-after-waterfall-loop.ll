; A waterfall loop comes right before another loop. What is hoisted out of that,
; and the start values of its phis, are computed with EXEC restored.
; RUN: %run_everywhere %s | FileCheck --match-full-lines %s
; KERNEL: k --block=2 --arg=inout:u32:1,2,3,4 --arg=u32:4
; CHECK: k: 1 3 3 5

define amdgpu_kernel void @k(ptr addrspace(1) %data, i32 %offset) {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %wanted = icmp ult i32 %lane, 2
  br i1 %wanted, label %update, label %done

update:
  %mine = getelementptr <2 x i32>, ptr addrspace(1) %data, i32 %lane
  %resource = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc.p8.p1(ptr addrspace(1) %mine, i16 0, i64 1073741824, i32 822243328)
  %fat = addrspacecast ptr addrspace(8) %resource to ptr addrspace(7)
  %at = getelementptr inbounds nuw i8, ptr addrspace(7) %fat, i32 %offset
  %old = atomicrmw uinc_wrap ptr addrspace(7) %at, i32 -128 syncscope("wavefront") monotonic
  br label %done

done:
  ret void
}
