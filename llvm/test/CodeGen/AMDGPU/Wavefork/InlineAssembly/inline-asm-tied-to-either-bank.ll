; A divergent value may be tied to an output that prefers a VGPR.

; RUN: %run_everywhere %s | FileCheck --match-full-lines %s

; KERNEL: k --block=4 --arg=out:i32:4
; CHECK: k: 1 11 21 31

define amdgpu_kernel void @k(ptr addrspace(1) %out) {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %x = mul i32 %lane, 10
  %y = call i32 asm "v_or_b32 $0, 1, $0", "=vr,0"(i32 %x)
  %to = getelementptr i32, ptr addrspace(1) %out, i32 %lane
  store i32 %y, ptr addrspace(1) %to
  ret void
}
