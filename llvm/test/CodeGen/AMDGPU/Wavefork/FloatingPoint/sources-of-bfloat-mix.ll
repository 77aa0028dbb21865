; A mixed bfloat FMA takes neither a half nor the sign of a float for its own.

; RUN: %run_everywhere %s | FileCheck --match-full-lines %s

; KERNEL: half_source --arg=out:bf16:1 --arg=in:f16:3 --arg=f32:2 --arg=f32:1
; CHECK: half_source: 7
define amdgpu_kernel void @half_source(ptr addrspace(1) %out, ptr addrspace(1) %in, float %b, float %c) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %p = getelementptr half, ptr addrspace(1) %in, i32 %id
  %h = load half, ptr addrspace(1) %p
  %a = fpext half %h to float
  %sum = call float @llvm.fma.f32(float %a, float %b, float %c)
  %r = fptrunc float %sum to bfloat
  store bfloat %r, ptr addrspace(1) %out
  ret void
}

; KERNEL: low_half --arg=out:f32:1 --arg=inout:u32:0x3f804040 --arg=f32:2 --arg=f32:1
; CHECK: low_half: 7
define amdgpu_kernel void @low_half(ptr addrspace(1) %out, ptr addrspace(1) %in, float %b, float %c) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %p = getelementptr float, ptr addrspace(1) %in, i32 %id
  %x = load float, ptr addrspace(1) %p
  %neg = fneg float %x
  store float %neg, ptr addrspace(1) %p
  %bits = bitcast float %neg to i32
  %up = shl i32 %bits, 16
  %a = bitcast i32 %up to float
  %r = call float @llvm.fma.f32(float %a, float %b, float %c)
  store float %r, ptr addrspace(1) %out
  ret void
}
