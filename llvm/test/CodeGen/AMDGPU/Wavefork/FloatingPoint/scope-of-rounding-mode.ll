; The rounding mode of llvm.fptrunc.round does not reach other operations.
; RUN: %run_everywhere %s | FileCheck %s

define internal half @round_up(float %x) noinline {
  %r = call half @llvm.fptrunc.round.f16.f32(float %x, metadata !"round.upward")
  ret half %r
}

define internal half @round_to_nearest(float %x) noinline {
  %r = fptrunc float %x to half
  ret half %r
}

; KERNEL: after_return --arg=out:u16:2 --arg=f32:1.0001
; CHECK: after_return: 15361 15360
define amdgpu_kernel void @after_return(ptr addrspace(1) %out, float %x) {
  %up = call half @round_up(float %x)
  store half %up, ptr addrspace(1) %out
  %near = call half @round_to_nearest(float %x)
  %p = getelementptr half, ptr addrspace(1) %out, i32 1
  store half %near, ptr addrspace(1) %p
  ret void
}

; KERNEL: before_call --arg=out:u16:2 --arg=f32:1.0001
; CHECK: before_call: 15361 15360
define amdgpu_kernel void @before_call(ptr addrspace(1) %out, float %x) {
  %up = call half @llvm.fptrunc.round.f16.f32(float %x, metadata !"round.upward")
  store volatile half %up, ptr addrspace(1) %out
  %near = call half @round_to_nearest(float %x)
  %p = getelementptr half, ptr addrspace(1) %out, i32 1
  store half %near, ptr addrspace(1) %p
  ret void
}

; 1 * 1 + 1e-20 is 1. Some GPUs compute it with v_fmac_f64.
; KERNEL: accumulate --arg=inout:u64:0x3ff0000000000000,0x3bc79ca10c924223,0 --arg=f32:1.0
; CHECK: accumulate: 4607182418800017408
define amdgpu_kernel void @accumulate(ptr addrspace(1) %out, float %x) {
  %p = getelementptr double, ptr addrspace(1) %out, i32 1
  %a = load volatile double, ptr addrspace(1) %out
  %b = load volatile double, ptr addrspace(1) %p
  %up = call half @llvm.fptrunc.round.f16.f32(float %x, metadata !"round.upward")
  %bits = bitcast half %up to i16
  %high = zext i16 %bits to i64
  %low = and i64 %high, 1
  %word = bitcast double %b to i64
  %mixed = xor i64 %word, %low
  %c = bitcast i64 %mixed to double
  %r = call double @llvm.fma.f64(double %a, double %a, double %c)
  store double %r, ptr addrspace(1) %out
  ret void
}

; The second round starts with the mode that the first has left.
; KERNEL: loop --arg=out:u16:2 --arg=f32:1.0001 --arg=u32:2
; CHECK: loop: 15360 15361
define amdgpu_kernel void @loop(ptr addrspace(1) %out, float %x, i32 %n) {
entry:
  %p = getelementptr half, ptr addrspace(1) %out, i32 1
  %first = fptrunc float %x to half
  store volatile half %first, ptr addrspace(1) %out
  br label %loop

loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %y = call float asm sideeffect "", "=v,0"(float %x)
  %near = fptrunc float %y to half
  store volatile half %near, ptr addrspace(1) %out
  %z = call float asm sideeffect "", "=v,0"(float %x)
  %up = call half @llvm.fptrunc.round.f16.f32(float %z, metadata !"round.upward")
  store volatile half %up, ptr addrspace(1) %p
  %next = add i32 %i, 1
  %again = icmp ult i32 %next, %n
  br i1 %again, label %loop, label %exit

exit:
  ret void
}
