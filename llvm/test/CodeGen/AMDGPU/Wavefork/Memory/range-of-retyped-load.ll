; The range of a load does not apply to the words that are loaded in its place.

; RUN: %run_everywhere %s | FileCheck --match-full-lines %s

; KERNEL: bytes --arg=out:i32:4 --arg=in:i8:-100,-101,-102,-103
; CHECK: bytes: -100 -101 -102 -103
define amdgpu_kernel void @bytes(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %p = getelementptr i32, ptr addrspace(1) %in, i32 %id
  %v = load <4 x i8>, ptr addrspace(1) %p, !range !0, !noundef !{}
  %wide = sext <4 x i8> %v to <4 x i32>
  store <4 x i32> %wide, ptr addrspace(1) %out
  ret void
}

; KERNEL: wide --arg=out:i32:2 --arg=in:i32:-8,0,5,0
; CHECK-NEXT: wide: -4 5
define amdgpu_kernel void @wide(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %p = getelementptr i128, ptr addrspace(1) %in, i32 %id
  %v = load i128, ptr addrspace(1) %p, !range !1, !noundef !{}
  %low = trunc i128 %v to i32
  %half = ashr i32 %low, 1
  store i32 %half, ptr addrspace(1) %out
  %upper = lshr i128 %v, 64
  %third = trunc i128 %upper to i32
  %q = getelementptr i32, ptr addrspace(1) %out, i32 1
  store i32 %third, ptr addrspace(1) %q
  ret void
}

!0 = !{i8 -128, i8 -64}
!1 = !{i128 0, i128 1267650600228229401496703205376}
