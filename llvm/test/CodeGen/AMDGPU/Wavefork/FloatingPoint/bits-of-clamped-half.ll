; The bits of a clamped fma of halves are widened with zeros.

; RUN: %run_everywhere %s | FileCheck --match-full-lines %s

; KERNEL: k --arg=inout:u32:0x34003800
; CHECK: k: 14336

define amdgpu_kernel void @k(ptr addrspace(1) %data) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %mine = getelementptr i32, ptr addrspace(1) %data, i32 %id
  %pair = load <2 x half>, ptr addrspace(1) %mine
  %x = extractelement <2 x half> %pair, i32 0
  %y = extractelement <2 x half> %pair, i32 1
  %sum = call half @llvm.fma.f16(half %x, half %x, half %y)
  %above = call half @llvm.maxnum.f16(half %sum, half 0.0)
  %within = call half @llvm.minnum.f16(half %above, half 1.0)
  %bits = bitcast half %within to i16
  %word = zext i16 %bits to i32
  store i32 %word, ptr addrspace(1) %mine
  ret void
}
