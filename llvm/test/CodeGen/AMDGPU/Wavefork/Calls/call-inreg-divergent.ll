; Each lane's own value of an inreg argument reaches the callee.

; RUN: %run_everywhere %s | FileCheck --match-full-lines %s

define internal i32 @sum(i32 inreg %a, { i16, ptr addrspace(1) } inreg %b, float inreg %nan, i32 %c) noinline norecurse nounwind {
  %short = extractvalue { i16, ptr addrspace(1) } %b, 0
  %p = extractvalue { i16, ptr addrspace(1) } %b, 1
  %wide = zext i16 %short to i32
  %loaded = load i32, ptr addrspace(1) %p
  %s1 = add i32 %a, %wide
  %s2 = add i32 %s1, %loaded
  %s3 = add i32 %s2, %c
  ret i32 %s3
}

; Lanes 0 and 1 make one call, and lanes 2 and 3 another.
; KERNEL: k --block=4 --arg=out:u32:4 --arg=in:u32:1000,2000
; CHECK: k: 1000 1001 2112 2113
define amdgpu_kernel void @k(ptr addrspace(1) %out, ptr addrspace(1) %table) {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %pair = lshr i32 %lane, 1
  %a = mul i32 %pair, 100
  %tens = mul i32 %pair, 10
  %short = trunc i32 %tens to i16
  %p = getelementptr i32, ptr addrspace(1) %table, i32 %pair
  %b0 = insertvalue { i16, ptr addrspace(1) } poison, i16 %short, 0
  %b = insertvalue { i16, ptr addrspace(1) } %b0, ptr addrspace(1) %p, 1
  %bits = or i32 %pair, u0x7fc00000
  %nan = bitcast i32 %bits to float
  %r = call i32 @sum(i32 inreg %a, { i16, ptr addrspace(1) } inreg %b, float inreg %nan, i32 %lane)
  %slot = getelementptr i32, ptr addrspace(1) %out, i32 %lane
  store i32 %r, ptr addrspace(1) %slot
  ret void
}

define internal i32 @last(<16 x i32> inreg %a, <16 x i32> inreg %b) noinline norecurse nounwind {
  %x = extractelement <16 x i32> %a, i32 15
  %y = extractelement <16 x i32> %b, i32 15
  %r = sub i32 %x, %y
  ret i32 %r
}

define internal i32 @swap(<16 x i32> inreg %a, <16 x i32> inreg %b) noinline norecurse nounwind {
  %r = call i32 @last(<16 x i32> inreg %b, <16 x i32> inreg %a)
  ret i32 %r
}

; More inreg arguments than there are SGPRs move between SGPRs and VGPRs.
; KERNEL: overflow --arg=out:u32:1 --arg=u32:8 --arg=u32:50
; CHECK: overflow: 42
define amdgpu_kernel void @overflow(ptr addrspace(1) %out, i32 %x, i32 %y) {
  %a = insertelement <16 x i32> zeroinitializer, i32 %x, i32 15
  %b = insertelement <16 x i32> zeroinitializer, i32 %y, i32 15
  %r = call i32 @swap(<16 x i32> inreg %a, <16 x i32> inreg %b)
  store i32 %r, ptr addrspace(1) %out
  ret void
}
