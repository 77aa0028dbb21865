; A constant that is passed in a register is not the value that another call
; returns in it.

; RUN: %run_everywhere %s | FileCheck --match-full-lines %s

; KERNEL: k --arg=inout:u32:5,0
; CHECK: k: 12 4294934526
define amdgpu_kernel void @k(ptr addrspace(1) %data) {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %own = getelementptr i32, ptr addrspace(1) %data, i32 %lane
  %x = load volatile i32, ptr addrspace(1) %own
  %results = call <8 x i32> @next(i32 %x)
  %first = extractelement <8 x i32> %results, i32 6
  %twice = shl i32 %first, 1
  store volatile i32 %twice, ptr addrspace(1) %data
  %negative = or i32 %x, -32768
  %wide = sext i32 %negative to i256
  %words = bitcast i256 %wide to <8 x i32>
  %second = call i32 @sum(<8 x i32> %words)
  %at = getelementptr i32, ptr addrspace(1) %data, i32 1
  store i32 %second, ptr addrspace(1) %at
  ret void
}

define <8 x i32> @next(i32 %x) noinline {
  %more = add i32 %x, 1
  %r = insertelement <8 x i32> zeroinitializer, i32 %more, i32 6
  ret <8 x i32> %r
}

define i32 @sum(<8 x i32> %x) noinline {
  %r = call i32 @llvm.vector.reduce.add(<8 x i32> %x)
  ret i32 %r
}
