; Bits that are canonical in one floating-point type need not be so in another.

; RUN: %run_everywhere %s | FileCheck --match-full-lines %s

; The low half of the sum, 0x7c01, is a signaling NaN. Its quiet bit is 512.
; KERNEL: as_halves --arg=out:u32:1 --arg=in:u32:1065384961
; CHECK: as_halves: 512
define amdgpu_kernel void @as_halves(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %p = getelementptr float, ptr addrspace(1) %in, i32 %id
  %x = load float, ptr addrspace(1) %p
  %sum = fadd float %x, %x
  %cast = bitcast float %sum to <2 x half>
  %r = call <2 x half> @llvm.canonicalize(<2 x half> %cast)
  store volatile <2 x half> %r, ptr addrspace(1) %out
  %bits = load volatile i32, ptr addrspace(1) %out
  %quiet = and i32 %bits, 512
  store i32 %quiet, ptr addrspace(1) %out
  ret void
}

; The halves 2 and 0 are the bits of a denormal float.
; KERNEL: as_float --arg=out:u32:1 --arg=in:u32:15360
; CHECK: as_float: 0
define amdgpu_kernel void @as_float(ptr addrspace(1) %out, ptr addrspace(1) %in) "denormal-fp-math-f32"="preserve-sign,preserve-sign" {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %p = getelementptr <2 x half>, ptr addrspace(1) %in, i32 %id
  %x = load <2 x half>, ptr addrspace(1) %p
  %sum = fadd <2 x half> %x, %x
  %cast = bitcast <2 x half> %sum to float
  %r = call float @llvm.canonicalize(float %cast)
  store float %r, ptr addrspace(1) %out
  ret void
}
