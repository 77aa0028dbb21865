; A uniform short that a vector load defines on one path is moved to a whole
; VGPR. A pair that is built from it must take that register's low half.
;
; RUN: %run_everywhere %s | FileCheck --match-full-lines %s
; KERNEL: pair --block=2 --arg=out:u16:4 --arg=in:u16:5,7 --arg=u32:1
; CHECK: pair: 21 0 21 3

define amdgpu_kernel void @pair(ptr addrspace(1) %out, ptr addrspace(1) %in, i32 %flag) {
entry:
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %skip = icmp eq i32 %flag, 0
  br i1 %skip, label %join, label %read

read:
  %second = getelementptr i16, ptr addrspace(1) %in, i32 1
  %loaded = load i16, ptr addrspace(1) %second, align 2
  br label %join

join:
  %low = phi i16 [ %loaded, %read ], [ 1000, %entry ]
  %high = trunc i32 %id to i16
  %first = insertelement <2 x i16> poison, i16 %low, i32 0
  %both = insertelement <2 x i16> %first, i16 %high, i32 1
  %product = mul <2 x i16> %both, splat (i16 3)
  %place = getelementptr <2 x i16>, ptr addrspace(1) %out, i32 %id
  store <2 x i16> %product, ptr addrspace(1) %place
  ret void
}
