; An index that is folded to a constant after selection reads the right element.

; RUN: %run_everywhere %s | FileCheck --match-full-lines %s
; GPUS: gfx900|gfx942

; KERNEL: k --arg=in:u32:10,11,12,13,14,15,16,17,18,19,20,21,22,23,24,25 --arg=out:u32:1
; CHECK: k: 15
define amdgpu_kernel void @k(ptr addrspace(1) %in, ptr addrspace(1) %out) {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %at = getelementptr <16 x i32>, ptr addrspace(1) %in, i32 %lane
  %vector = load volatile <16 x i32>, ptr addrspace(1) %at
  %index = call i32 @llvm.amdgcn.readfirstlane(i32 5)
  %element = extractelement <16 x i32> %vector, i32 %index
  store i32 %element, ptr addrspace(1) %out
  ret void
}
