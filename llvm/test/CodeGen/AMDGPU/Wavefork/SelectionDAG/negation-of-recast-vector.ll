; The negation of a vector that is cast from another changes every element.
; The addition of bytes makes the combiner run again after type legalization.

; RUN: %run_everywhere %s | FileCheck --match-full-lines %s

; KERNEL: halves --arg=out:u32:2 --arg=in:u8:1 --arg=f32:1 --arg=f32:2
; CHECK: halves: 3212869632 3221258240
define amdgpu_kernel void @halves(ptr addrspace(1) %out, ptr addrspace(1) %count, float %a, float %b) {
  %old = load i8, ptr addrspace(1) %count
  %new = add i8 %old, 1
  store i8 %new, ptr addrspace(1) %count
  %m = fmul float %a, %b
  %v0 = insertelement <2 x float> poison, float %a, i32 0
  %v1 = insertelement <2 x float> %v0, float %m, i32 1
  %cast = bitcast <2 x float> %v1 to <4 x half>
  %r = fneg <4 x half> %cast
  store <4 x half> %r, ptr addrspace(1) %out
  ret void
}

; KERNEL: doubles --arg=out:f64:2 --arg=in:u8:1 --arg=f32:1.875 --arg=f32:2
; CHECK: doubles: -1 -256
define amdgpu_kernel void @doubles(ptr addrspace(1) %out, ptr addrspace(1) %count, float %a, float %b) {
  %old = load i8, ptr addrspace(1) %count
  %new = add i8 %old, 1
  store i8 %new, ptr addrspace(1) %count
  %m = fmul float %a, %b
  %v0 = insertelement <4 x float> zeroinitializer, float %a, i32 1
  %v1 = insertelement <4 x float> %v0, float %m, i32 3
  %cast = bitcast <4 x float> %v1 to <2 x double>
  %r = fneg <2 x double> %cast
  store <2 x double> %r, ptr addrspace(1) %out
  ret void
}
