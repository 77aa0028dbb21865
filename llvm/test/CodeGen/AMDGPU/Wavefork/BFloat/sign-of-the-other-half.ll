; The conversions of copysign's sign are folded away, which leaves a half with
; the sign of a bfloat, or the reverse.

; RUN: %run_everywhere %s | FileCheck --match-full-lines %s

; KERNEL: of_bfloat --block=2 --arg=inout:u16:0x4400,0xc200 --arg=in:u16:0xbf80,0x4040
; CHECK: of_bfloat: [[#0xc400]] [[#0x4200]]
define amdgpu_kernel void @of_bfloat(ptr addrspace(1) %data, ptr addrspace(1) %signs) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %own = getelementptr half, ptr addrspace(1) %data, i32 %id
  %own.sign = getelementptr bfloat, ptr addrspace(1) %signs, i32 %id
  %x = load half, ptr addrspace(1) %own
  %y = load bfloat, ptr addrspace(1) %own.sign
  %wide = fpext bfloat %y to float
  %sign = fptrunc float %wide to half
  %r = call half @llvm.copysign(half %x, half %sign)
  store half %r, ptr addrspace(1) %own
  ret void
}

; KERNEL: of_half --arg=out:u16:2 --arg=u16:0xbc00
; CHECK: of_half: [[#0xc080]] [[#0x8000]]
; KERNEL: of_half --arg=out:u16:2 --arg=u16:0x3c00
; CHECK: of_half: [[#0x4080]] 0
define amdgpu_kernel void @of_half(ptr addrspace(1) %out, half %y) {
  %wide = fpext half %y to double
  %sign = fptrunc double %wide to bfloat
  %four = call bfloat @llvm.copysign(bfloat 4.0, bfloat %sign)
  %zero = call bfloat @llvm.copysign(bfloat 0.0, bfloat %sign)
  %second = getelementptr bfloat, ptr addrspace(1) %out, i32 1
  store volatile bfloat %four, ptr addrspace(1) %out
  store volatile bfloat %zero, ptr addrspace(1) %second
  ret void
}
