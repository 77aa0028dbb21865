; A uniform factor of a divergent 64-bit product is extended on its way to a VGPR.

; RUN: %run_everywhere %s | FileCheck --match-full-lines --check-prefix=EXEC %s

; KERNEL: signed --block=2 --arg=inout:i64:3,-5 --arg=i32:200 --arg=i32:200
; EXEC: signed: -76608 127680
define amdgpu_kernel void @signed(ptr addrspace(1) %data, i32 %a, i32 %b) {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %at = getelementptr i64, ptr addrspace(1) %data, i32 %lane
  %x = load i16, ptr addrspace(1) %at
  %x.wide = sext i16 %x to i64
  %a.half = trunc i32 %a to i16
  %b.half = trunc i32 %b to i16
  %factor = mul i16 %a.half, %b.half
  %factor.wide = sext i16 %factor to i64
  %product = mul i64 %factor.wide, %x.wide
  store i64 %product, ptr addrspace(1) %at
  ret void
}

; KERNEL: unsigned --block=2 --arg=inout:u64:3,5 --arg=i32:200 --arg=i32:400
; EXEC: unsigned: 43392 72320
define amdgpu_kernel void @unsigned(ptr addrspace(1) %data, i32 %a, i32 %b) {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %at = getelementptr i64, ptr addrspace(1) %data, i32 %lane
  %x = load i16, ptr addrspace(1) %at
  %x.wide = zext i16 %x to i64
  %a.half = trunc i32 %a to i16
  %b.half = trunc i32 %b to i16
  %factor = mul i16 %a.half, %b.half
  %factor.wide = zext i16 %factor to i64
  %product = mul i64 %factor.wide, %x.wide
  store i64 %product, ptr addrspace(1) %at
  ret void
}
