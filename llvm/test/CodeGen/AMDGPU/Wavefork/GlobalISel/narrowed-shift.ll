; A shift by a variable is narrowed to 16 bits after legalization.

; RUN: %run_everywhere %s | FileCheck --match-full-lines %s

; KERNEL: k --block=4 --arg=out:u16:4 --arg=u32:0x35
; CHECK: k: 0 1 3 2

define amdgpu_kernel void @k(ptr addrspace(1) %out, i32 %x) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %by = and i32 %id, 7
  %moved = shl i32 %x, %by
  %words = insertelement <2 x i32> zeroinitializer, i32 %moved, i32 0
  %bytes = trunc <2 x i32> %words to <2 x i8>
  %top = lshr <2 x i8> %bytes, splat (i8 6)
  %to = getelementptr <2 x i8>, ptr addrspace(1) %out, i32 %id
  store <2 x i8> %top, ptr addrspace(1) %to
  ret void
}
