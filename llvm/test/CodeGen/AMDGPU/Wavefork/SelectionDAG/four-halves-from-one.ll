; A vector of four 16-bit elements with only the first one set has 64 bits.

; RUN: %run_everywhere %s | FileCheck %s

; KERNEL: shorts --arg=out:u16:4 --arg=in:u16:5
; CHECK: shorts: 5 0 0 0
define amdgpu_kernel void @shorts(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %p = getelementptr i16, ptr addrspace(1) %in, i32 %id
  %x = load i16, ptr addrspace(1) %p
  %one = bitcast i16 %x to <1 x i16>
  %four = shufflevector <1 x i16> %one, <1 x i16> poison, <4 x i32> <i32 0, i32 poison, i32 poison, i32 poison>
  store volatile <4 x i16> %four, ptr addrspace(1) %out
  %rest = getelementptr i16, ptr addrspace(1) %out, i32 1
  store volatile <3 x i16> zeroinitializer, ptr addrspace(1) %rest, align 2
  ret void
}

; KERNEL: halves --arg=out:f16:4 --arg=in:f16:5
; CHECK: halves: 5 0 0 0
define amdgpu_kernel void @halves(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %p = getelementptr half, ptr addrspace(1) %in, i32 %id
  %x = load half, ptr addrspace(1) %p
  %one = bitcast half %x to <1 x half>
  %four = shufflevector <1 x half> %one, <1 x half> poison, <4 x i32> <i32 0, i32 poison, i32 poison, i32 poison>
  store volatile <4 x half> %four, ptr addrspace(1) %out
  %rest = getelementptr half, ptr addrspace(1) %out, i32 1
  store volatile <3 x half> zeroinitializer, ptr addrspace(1) %rest, align 2
  ret void
}
