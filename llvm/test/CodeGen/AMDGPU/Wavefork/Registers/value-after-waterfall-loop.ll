; A value that changes its register right after a waterfall loop is not lost.

; RUN: %run_everywhere %s | FileCheck --match-full-lines %s

@table = addrspace(1) externally_initialized global [2 x ptr] [ptr @first, ptr @second]

define i32 @first() {
  ret i32 100
}

define i32 @second() {
  ret i32 200
}

; KERNEL: k --block=2 --arg=inout:u32:1,2,3,4
; CHECK: k: 100 2 200 4
define amdgpu_kernel void @k(ptr addrspace(1) %data) {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %at = getelementptr <2 x i32>, ptr addrspace(1) %data, i32 %lane
  %kept = load volatile <2 x i32>, ptr addrspace(1) %at
  %entry = getelementptr ptr, ptr addrspace(1) @table, i32 %lane
  %callee = load ptr, ptr addrspace(1) %entry
  %result = call i32 %callee()
  ; %kept has to leave the registers that a call preserves.
  call void asm sideeffect "", "~{v[40:47]},~{v[56:63]}"()
  %both = insertelement <2 x i32> %kept, i32 %result, i32 0
  store volatile <2 x i32> %both, ptr addrspace(1) %at
  ret void
}
