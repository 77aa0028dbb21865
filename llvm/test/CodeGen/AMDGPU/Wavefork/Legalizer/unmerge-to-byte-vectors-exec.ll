; A word that is split into pairs of bytes keeps all four of them.

; RUN: %run_everywhere %s | FileCheck --match-full-lines --check-prefix=EXEC %s

; The bytes are 62, 5, 31 and 63; their quotients 2, 0, 1 and 2.
; KERNEL: quotients --arg=inout:u32:1058997566
; EXEC: quotients: 33619970
define amdgpu_kernel void @quotients(ptr addrspace(1) %data) {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %at = getelementptr i32, ptr addrspace(1) %data, i32 %lane
  %bytes = load <4 x i8>, ptr addrspace(1) %at
  %narrow = trunc <4 x i8> %bytes to <4 x i6>
  %masked = zext <4 x i6> %narrow to <4 x i8>
  %quotients = udiv <4 x i8> %masked, splat (i8 31)
  store <4 x i8> %quotients, ptr addrspace(1) %at
  ret void
}
