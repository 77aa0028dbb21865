; Packed source modifiers stand only for operations on elements of their width.

; RUN: %run_everywhere %s | FileCheck --match-full-lines %s

; KERNEL: middle_bits --arg=out:f32:2 --arg=in:u64:0x0000404000000000 --arg=f32:1,2
; CHECK: middle_bits: 4 5
define amdgpu_kernel void @middle_bits(ptr addrspace(1) %out, ptr addrspace(1) %in, <2 x float> %y) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %p = getelementptr i64, ptr addrspace(1) %in, i32 %id
  %x = load volatile i64, ptr addrspace(1) %p
  %down = lshr i64 %x, 16
  %bits = trunc i64 %down to i32
  %f = bitcast i32 %bits to float
  %one = insertelement <2 x float> poison, float %f, i32 0
  %two = insertelement <2 x float> %one, float %f, i32 1
  %r = fadd <2 x float> %two, %y
  store <2 x float> %r, ptr addrspace(1) %out
  ret void
}

; KERNEL: negated_halves --arg=out:f32:2 --arg=in:u32:0xc0408000 --arg=f32:1,2
; CHECK: negated_halves: 4 5
define amdgpu_kernel void @negated_halves(ptr addrspace(1) %out, ptr addrspace(1) %in, <2 x float> %y) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %p = getelementptr i32, ptr addrspace(1) %in, i32 %id
  %x = load <2 x half>, ptr addrspace(1) %p
  %neg = fneg <2 x half> %x
  %f = bitcast <2 x half> %neg to float
  %one = insertelement <2 x float> poison, float %f, i32 0
  %two = insertelement <2 x float> %one, float %f, i32 1
  %r = fadd <2 x float> %two, %y
  store <2 x float> %r, ptr addrspace(1) %out
  ret void
}
