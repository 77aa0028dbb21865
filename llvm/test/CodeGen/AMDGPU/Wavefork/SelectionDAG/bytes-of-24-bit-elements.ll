; The bytes of a 24-bit element are not those of a 16-bit one at the same index.

; RUN: %run_everywhere %s | FileCheck --match-full-lines %s

; KERNEL: third --arg=out:u32:2 --arg=in:u32:1,2,197121,4
; CHECK: third: 16974337 2
define amdgpu_kernel void @third(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %p = getelementptr <4 x i32>, ptr addrspace(1) %in, i32 %id
  %words = load <4 x i32>, ptr addrspace(1) %p
  %v = trunc <4 x i32> %words to <4 x i24>
  %e = extractelement <4 x i24> %v, i32 2
  %low = zext i24 %e to i32
  %y = extractelement <4 x i32> %words, i32 0
  %high = shl i32 %y, 24
  %r = or i32 %low, %high
  store i32 %r, ptr addrspace(1) %out
  %f = extractelement <4 x i24> %v, i32 1
  %g = zext i24 %f to i32
  %next = getelementptr i32, ptr addrspace(1) %out, i32 1
  store i32 %g, ptr addrspace(1) %next
  ret void
}
