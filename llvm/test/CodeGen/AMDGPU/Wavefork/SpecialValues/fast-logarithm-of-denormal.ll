; An approximate logarithm of a denormal, here 2 to the power -137, is finite.

; RUN: %run_everywhere %s | FileCheck --match-full-lines %s

; KERNEL: logarithms --arg=out:i32:2 --arg=u32:0x1000
; CHECK: logarithms: -94 -41
define amdgpu_kernel void @logarithms(ptr addrspace(1) %out, float %x) {
  %natural = call afn float @llvm.log.f32(float %x)
  %decimal = call afn float @llvm.log10.f32(float %x)
  %a = fptosi float %natural to i32
  %b = fptosi float %decimal to i32
  %next = getelementptr i32, ptr addrspace(1) %out, i32 1
  store i32 %a, ptr addrspace(1) %out
  store i32 %b, ptr addrspace(1) %next
  ret void
}
