; A shuffle reads from the half of the wave that its index names.

; RUN: %run_everywhere %s | FileCheck --match-full-lines %s
; GPUS: gfx942|gfx1100|gfx1201

; The result has a bit for each lane that did not get its mirror image.
; KERNEL: mirror --block=64 --arg=out:u64:1
; CHECK: mirror: 0
define amdgpu_kernel void @mirror(ptr addrspace(1) %out) {
  %low = call i32 @llvm.amdgcn.mbcnt.lo(i32 -1, i32 0)
  %lane = call i32 @llvm.amdgcn.mbcnt.hi(i32 -1, i32 %low)
  %size = call i32 @llvm.amdgcn.wavefrontsize()
  %last = sub i32 %size, 1
  %other = sub i32 %last, %lane
  %got = call i32 @llvm.amdgcn.wave.shuffle.i32(i32 %lane, i32 %other)
  %wrong = icmp ne i32 %got, %other
  %mask = call i64 @llvm.amdgcn.ballot.i64(i1 %wrong)
  store i64 %mask, ptr addrspace(1) %out
  ret void
}
