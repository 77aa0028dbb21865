; Constrained operations round as the current mode says. Each workgroup takes one
; mode: towards zero, to nearest, up, down. The results are bit patterns.

; RUN: %run_everywhere %s | FileCheck --match-full-lines %s

; 1 / 3 and the root of 2.
; KERNEL: arithmetic --grid=4 --arg=out:u64:8 --arg=f32:1 --arg=f32:3 --arg=f64:2
; CHECK: arithmetic: 1051372202 4609047870845172684 1051372203 4609047870845172685 1051372203 4609047870845172685 1051372202 4609047870845172684
define amdgpu_kernel void @arithmetic(ptr addrspace(1) %out, float %one, float %three, double %two) strictfp {
  %mode = call i32 @llvm.amdgcn.workgroup.id.x() strictfp
  call void @llvm.set.rounding(i32 %mode) strictfp
  %quotient = call float @llvm.experimental.constrained.fdiv(float %one, float %three, metadata !"round.dynamic", metadata !"fpexcept.strict") strictfp
  %root = call double @llvm.experimental.constrained.sqrt(double %two, metadata !"round.dynamic", metadata !"fpexcept.strict") strictfp
  %quotient.bits = bitcast float %quotient to i32
  %quotient.wide = zext i32 %quotient.bits to i64
  %quotient.at = getelementptr [2 x i64], ptr addrspace(1) %out, i32 %mode, i32 0
  store i64 %quotient.wide, ptr addrspace(1) %quotient.at
  %root.at = getelementptr [2 x i64], ptr addrspace(1) %out, i32 %mode, i32 1
  store double %root, ptr addrspace(1) %root.at
  ret void
}

; 1 / 3 as a half, -(2^40 + 3 * 2^16) as a float, and 2.5 as an integer.
; KERNEL: conversions --grid=4 --arg=out:u64:12 --arg=f64:0.3333333333333333 --arg=i64:-1099511824384 --arg=f32:2.5
; CHECK: conversions: 13653 3548381185 2 13653 3548381186 2 13654 3548381185 3 13653 3548381186 2
define amdgpu_kernel void @conversions(ptr addrspace(1) %out, double %third, i64 %big, float %x) strictfp {
  %mode = call i32 @llvm.amdgcn.workgroup.id.x() strictfp
  call void @llvm.set.rounding(i32 %mode) strictfp
  %narrow = call half @llvm.experimental.constrained.fptrunc(double %third, metadata !"round.dynamic", metadata !"fpexcept.strict") strictfp
  %float = call float @llvm.experimental.constrained.sitofp(i64 %big, metadata !"round.dynamic", metadata !"fpexcept.strict") strictfp
  %whole = call i64 @llvm.experimental.constrained.llrint(float %x, metadata !"round.dynamic", metadata !"fpexcept.strict") strictfp
  %narrow.bits = bitcast half %narrow to i16
  %narrow.wide = zext i16 %narrow.bits to i64
  %narrow.at = getelementptr [3 x i64], ptr addrspace(1) %out, i32 %mode, i32 0
  store i64 %narrow.wide, ptr addrspace(1) %narrow.at
  %float.bits = bitcast float %float to i32
  %float.wide = zext i32 %float.bits to i64
  %float.at = getelementptr [3 x i64], ptr addrspace(1) %out, i32 %mode, i32 1
  store i64 %float.wide, ptr addrspace(1) %float.at
  %whole.at = getelementptr [3 x i64], ptr addrspace(1) %out, i32 %mode, i32 2
  store i64 %whole, ptr addrspace(1) %whole.at
  ret void
}

; The same operation is not merged, or folded, across a change of the mode.
; KERNEL: twice --arg=out:u32:1
; CHECK: twice: 1
define amdgpu_kernel void @twice(ptr addrspace(1) %out) strictfp {
  call void @llvm.set.rounding(i32 2) strictfp
  %up = call float @llvm.experimental.constrained.fptrunc(double 0x3FD5555555555555, metadata !"round.dynamic", metadata !"fpexcept.strict") strictfp
  call void @llvm.set.rounding(i32 3) strictfp
  %down = call float @llvm.experimental.constrained.fptrunc(double 0x3FD5555555555555, metadata !"round.dynamic", metadata !"fpexcept.strict") strictfp
  %less = call i1 @llvm.experimental.constrained.fcmps(float %down, float %up, metadata !"olt", metadata !"fpexcept.strict") strictfp
  %r = zext i1 %less to i32
  store i32 %r, ptr addrspace(1) %out
  ret void
}
