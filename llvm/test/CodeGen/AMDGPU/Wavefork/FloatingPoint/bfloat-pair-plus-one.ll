; 1.0 is added to both of a pair of bfloats.

; RUN: %run_everywhere %s | FileCheck --match-full-lines %s

; KERNEL: k --arg=inout:u16:0x4000,0x4040
; CHECK: k: [[#0x4040]] [[#0x4080]]

define amdgpu_kernel void @k(ptr addrspace(1) %p) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %at = getelementptr <2 x bfloat>, ptr addrspace(1) %p, i32 %id
  %x = load <2 x bfloat>, ptr addrspace(1) %at
  %sum = fadd <2 x bfloat> %x, splat (bfloat 1.0)
  store <2 x bfloat> %sum, ptr addrspace(1) %at
  ret void
}
