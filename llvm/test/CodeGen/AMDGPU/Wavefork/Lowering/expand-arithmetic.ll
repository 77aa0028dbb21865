; Arithmetic that other targets leave to a library is computed inline.

; RUN: %run_everywhere %s | FileCheck --match-full-lines %s

; The amount is 2^80 + 37, which is 5 modulo 96.
; KERNEL: funnel --arg=out:u32:6 --arg=in:u32:19088743,2309737967,19088743,4275878552,1985229328,4275878552,37,0,65536
; CHECK: funnel: 610839807 897170912 610839793 2281104852 3283263888 1073145300
define amdgpu_kernel void @funnel(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %b.at = getelementptr i32, ptr addrspace(1) %in, i32 3
  %n.at = getelementptr i32, ptr addrspace(1) %in, i32 6
  %a = load i96, ptr addrspace(1) %in, align 4
  %b = load i96, ptr addrspace(1) %b.at, align 4
  %n = load i96, ptr addrspace(1) %n.at, align 4
  %left = call i96 @llvm.fshl(i96 %a, i96 %b, i96 %n)
  %right = call i96 @llvm.fshr(i96 %a, i96 %b, i96 %n)
  %right.at = getelementptr i32, ptr addrspace(1) %out, i32 3
  store i96 %left, ptr addrspace(1) %out, align 4
  store i96 %right, ptr addrspace(1) %right.at, align 4
  ret void
}

; In sixteenths, -7 / 3 rounds down and -7 * 3 saturates at eight bits.
; KERNEL: fixed --arg=out:i8:2 --arg=i8:-112 --arg=i8:48
; CHECK: fixed: -38 -128
define amdgpu_kernel void @fixed(ptr addrspace(1) %out, i8 %a, i8 %b) {
  %quotient = call i8 @llvm.sdiv.fix(i8 %a, i8 %b, i32 4)
  %product = call i8 @llvm.smul.fix.sat(i8 %a, i8 %b, i32 4)
  %product.at = getelementptr i8, ptr addrspace(1) %out, i32 1
  store i8 %quotient, ptr addrspace(1) %out
  store i8 %product, ptr addrspace(1) %product.at
  ret void
}

; KERNEL: saturate --arg=out:i64:2 --arg=f32:-5.5
; KERNEL: saturate --arg=out:i64:2 --arg=f32:3e38
; CHECK: saturate: -5 -1
; CHECK: saturate: -1 9223372036854775807
define amdgpu_kernel void @saturate(ptr addrspace(1) %out, float %x) {
  %r = call i128 @llvm.fptosi.sat(float %x)
  store i128 %r, ptr addrspace(1) %out
  ret void
}

; The last exponent does not fit 32 bits.
; KERNEL: doubles --arg=out:f64:4 --arg=f64:-2.5 --arg=i32:3 --arg=i64:-4294967295
; CHECK: doubles: -15.625 -0.5 -2 -0
define amdgpu_kernel void @doubles(ptr addrspace(1) %out, double %x, i32 %n, i64 %e) {
  %power = call double @llvm.powi(double %x, i32 %n)
  %parts = call { double, double } @llvm.modf(double %x)
  %scaled = call double @llvm.ldexp(double %x, i64 %e)
  %parts.at = getelementptr double, ptr addrspace(1) %out, i32 1
  %scaled.at = getelementptr double, ptr addrspace(1) %out, i32 3
  store double %power, ptr addrspace(1) %out
  store { double, double } %parts, ptr addrspace(1) %parts.at
  store double %scaled, ptr addrspace(1) %scaled.at
  ret void
}

; Just above 1, by less than a float can tell.
; KERNEL: round --arg=out:u16:1 --arg=f64:1.0000000001
; CHECK: round: 15361
define amdgpu_kernel void @round(ptr addrspace(1) %out, double %x) {
  %r = call half @llvm.fptrunc.round(double %x, metadata !"round.upward")
  store half %r, ptr addrspace(1) %out
  ret void
}

; The mask 0b10110110 takes 1, 0, 1, 1, 0 from the bits, and the rest are ones.
; KERNEL: compress_bits --arg=out:u8:1 --arg=u8:114 --arg=u8:182
; CHECK: compress_bits: 237
define amdgpu_kernel void @compress_bits(ptr addrspace(1) %out, i8 %x, i8 %m) {
  %bits = bitcast i8 %x to <8 x i1>
  %mask = bitcast i8 %m to <8 x i1>
  %r = call <8 x i1> @llvm.experimental.vector.compress(<8 x i1> %bits, <8 x i1> %mask, <8 x i1> splat (i1 true))
  store <8 x i1> %r, ptr addrspace(1) %out
  ret void
}

; KERNEL: last_active --arg=out:u32:1 --arg=u32:25
; CHECK: last_active: 20
define amdgpu_kernel void @last_active(ptr addrspace(1) %out, i32 %limit) {
  %one = insertelement <4 x i32> poison, i32 %limit, i32 0
  %limits = shufflevector <4 x i32> %one, <4 x i32> poison, <4 x i32> zeroinitializer
  %mask = icmp ult <4 x i32> <i32 10, i32 20, i32 30, i32 40>, %limits
  %r = call i32 @llvm.experimental.vector.extract.last.active(<4 x i32> <i32 10, i32 20, i32 30, i32 40>, <4 x i1> %mask, i32 0)
  store i32 %r, ptr addrspace(1) %out
  ret void
}
