; Constrained operations on bfloat round as the current mode says. Each
; workgroup takes one mode: towards zero, to nearest, up, down. The results are
; bit patterns.

; DEFINE: %{run} = ld.lld -shared %t.o -o %t.hsaco && llvm-amdgpu-run %t.hsaco --kernel=k --grid=4 --arg=out:u64:12 --arg=f32:0.3333333333333333 --arg=i32:259 | FileCheck --match-full-lines %s
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -O0 -filetype=obj %s -o %t.o && %{run}
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx950 -filetype=obj %s -o %t.o && %{run}
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1250 -global-isel -global-isel-abort=0 -filetype=obj %s -o %t.o && %{run}
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx700 -filetype=null %s

; 1 / 3, 259 and 256 + 1.
; CHECK: 16042 17281 17280 16043 17282 17280 16043 17282 17281 16042 17281 17280
define amdgpu_kernel void @k(ptr addrspace(1) %out, float %third, i32 %n) strictfp {
  %mode = call i32 @llvm.amdgcn.workgroup.id.x() strictfp
  call void @llvm.set.rounding(i32 %mode) strictfp
  %narrow = call bfloat @llvm.experimental.constrained.fptrunc(float %third, metadata !"round.dynamic", metadata !"fpexcept.strict") strictfp
  %int = call bfloat @llvm.experimental.constrained.sitofp(i32 %n, metadata !"round.dynamic", metadata !"fpexcept.strict") strictfp
  %sum = call bfloat @llvm.experimental.constrained.fadd(bfloat 256.0, bfloat 1.0, metadata !"round.dynamic", metadata !"fpexcept.strict") strictfp
  %narrow.bits = bitcast bfloat %narrow to i16
  %narrow.wide = zext i16 %narrow.bits to i64
  %narrow.at = getelementptr [3 x i64], ptr addrspace(1) %out, i32 %mode, i32 0
  store i64 %narrow.wide, ptr addrspace(1) %narrow.at
  %int.bits = bitcast bfloat %int to i16
  %int.wide = zext i16 %int.bits to i64
  %int.at = getelementptr [3 x i64], ptr addrspace(1) %out, i32 %mode, i32 1
  store i64 %int.wide, ptr addrspace(1) %int.at
  %sum.bits = bitcast bfloat %sum to i16
  %sum.wide = zext i16 %sum.bits to i64
  %sum.at = getelementptr [3 x i64], ptr addrspace(1) %out, i32 %mode, i32 2
  store i64 %sum.wide, ptr addrspace(1) %sum.at
  ret void
}

; Before gfx8, a bfloat is passed as a float.
define bfloat @arguments(bfloat %x) strictfp {
  %r = call bfloat @llvm.experimental.constrained.fmul(bfloat %x, bfloat %x, metadata !"round.dynamic", metadata !"fpexcept.strict") strictfp
  ret bfloat %r
}
