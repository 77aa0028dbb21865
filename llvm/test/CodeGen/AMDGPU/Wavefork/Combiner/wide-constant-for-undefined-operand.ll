; The unused lanes of a bitwise reduction of shorts do not become an illegal constant.
; RUN: %run_everywhere %s | FileCheck --match-full-lines %s
; KERNEL: k --arg=out:u16:1 --arg=in:u16:15,7,15,15,15,15,15,15,15,15,15,15,15,15,13,15
; CHECK: k: 5

define amdgpu_kernel void @k(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %mine = getelementptr <16 x i16>, ptr addrspace(1) %in, i32 %lane
  %later = getelementptr <8 x i16>, ptr addrspace(1) %in, i32 1
  %low = load <8 x i16>, ptr addrspace(1) %mine
  %high = load <8 x i16>, ptr addrspace(1) %later
  %shorts = shufflevector <8 x i16> %low, <8 x i16> %high, <16 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15>
  %common = call i16 @llvm.vector.reduce.and.v16i16(<16 x i16> %shorts)
  store i16 %common, ptr addrspace(1) %out
  ret void
}
