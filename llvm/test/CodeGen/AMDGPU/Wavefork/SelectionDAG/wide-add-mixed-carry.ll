; The carry of a uniform low half reaches a divergent high half.

; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx90a -verify-machineinstrs < %s | FileCheck %s
; RUN: %run_everywhere %s | FileCheck --match-full-lines --check-prefix=EXEC %s

; CHECK-LABEL: {{^}}add128:
; CHECK-NOT: s_addc_u32
; CHECK: v_add_co_u32
; CHECK-COUNT-3: v_addc_co_u32
define i64 @add128(i64 inreg %a, i64 inreg %b, i64 %high) alwaysinline {
  %x = zext i64 %a to i128
  %y = zext i64 %b to i128
  %h = zext i64 %high to i128
  %top = shl i128 %h, 64
  %mixed = or i128 %top, %x
  %r = add i128 %mixed, %y
  %r.top = lshr i128 %r, 64
  %result = trunc i128 %r.top to i64
  ret i64 %result
}

; CHECK-LABEL: {{^}}sub128:
; CHECK-NOT: s_subb_u32
; CHECK: v_sub{{(rev)?}}_co_u32
; CHECK-COUNT-3: v_subb{{(rev)?}}_co_u32
define i64 @sub128(i64 inreg %a, i64 inreg %b, i64 %high) alwaysinline {
  %x = zext i64 %a to i128
  %y = zext i64 %b to i128
  %h = zext i64 %high to i128
  %top = shl i128 %h, 64
  %mixed = or i128 %top, %x
  %r = sub i128 %mixed, %y
  %r.top = lshr i128 %r, 64
  %result = trunc i128 %r.top to i64
  ret i64 %result
}

; The carry passes through two more uniform parts.
define i64 @sub256(i64 inreg %a, i64 inreg %b, i64 %high) alwaysinline {
  %x0 = insertelement <4 x i64> zeroinitializer, i64 %a, i32 0
  %x1 = insertelement <4 x i64> %x0, i64 %high, i32 3
  %y0 = insertelement <4 x i64> zeroinitializer, i64 %b, i32 0
  %x = bitcast <4 x i64> %x1 to i256
  %y = bitcast <4 x i64> %y0 to i256
  %r = sub i256 %x, %y
  %parts = bitcast i256 %r to <4 x i64>
  %result = extractelement <4 x i64> %parts, i32 3
  ret i64 %result
}

; KERNEL: k --arg=out:u64:5 --arg=in:u64:9 --arg=u64:4
; EXEC: k: 11 10 9 10 9
define amdgpu_kernel void @k(ptr addrspace(1) %out, ptr addrspace(1) %in, i64 %size) {
  %small = add i64 %size, 1
  %large = sub i64 2, %size
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %row = getelementptr [1 x i64], ptr addrspace(1) %in, i32 %id
  %loaded.ptr = getelementptr i64, ptr addrspace(1) %row, i32 0
  %loaded = load i64, ptr addrspace(1) %loaded.ptr
  %h = add i64 %loaded, 1
  %r0 = call i64 @add128(i64 inreg %small, i64 inreg %large, i64 %h)
  %out0 = getelementptr i64, ptr addrspace(1) %out, i32 0
  store i64 %r0, ptr addrspace(1) %out0
  %r1 = call i64 @add128(i64 inreg %small, i64 inreg %small, i64 %h)
  %out1 = getelementptr i64, ptr addrspace(1) %out, i32 1
  store i64 %r1, ptr addrspace(1) %out1
  %r2 = call i64 @sub128(i64 inreg %small, i64 inreg %large, i64 %h)
  %out2 = getelementptr i64, ptr addrspace(1) %out, i32 2
  store i64 %r2, ptr addrspace(1) %out2
  %r3 = call i64 @sub128(i64 inreg %large, i64 inreg %small, i64 %h)
  %out3 = getelementptr i64, ptr addrspace(1) %out, i32 3
  store i64 %r3, ptr addrspace(1) %out3
  %r4 = call i64 @sub256(i64 inreg %small, i64 inreg %large, i64 %h)
  %out4 = getelementptr i64, ptr addrspace(1) %out, i32 4
  store i64 %r4, ptr addrspace(1) %out4
  ret void
}
