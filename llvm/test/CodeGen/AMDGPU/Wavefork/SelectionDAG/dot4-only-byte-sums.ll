; A dot product is formed only from a sum of products of bytes.

; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 < %s | FileCheck %s
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -global-isel=0 -verify-machineinstrs -filetype=obj %s -o %t.o
; RUN: ld.lld -shared %t.o -o %t
; RUN: llvm-amdgpu-run %t --kernel=k --arg=out:u32:4 --arg=in:u32:0x92345678,0xa0b0c0d,1000 | FileCheck --match-full-lines --check-prefix=EXEC %s
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -global-isel=1 -verify-machineinstrs -filetype=obj %s -o %t.o
; RUN: ld.lld -shared %t.o -o %t
; RUN: llvm-amdgpu-run %t --kernel=k --arg=out:u32:4 --arg=in:u32:0x92345678,0xa0b0c0d,1000 | FileCheck --match-full-lines --check-prefix=EXEC %s

; CHECK-LABEL: {{^}}bytes:
; CHECK: v_dot4_u32_u8
define i32 @bytes(i32 %x, i32 %y, i32 %z) {
  %x0 = and i32 %x, 255
  %y0 = and i32 %y, 255
  %x3 = lshr i32 %x, 24
  %y3 = lshr i32 %y, 24
  %p0 = mul i32 %x0, %y0
  %p3 = mul i32 %x3, %y3
  %inner = add i32 %p0, %z
  %r = add i32 %inner, %p3
  ret i32 %r
}

; CHECK-LABEL: {{^}}twelve_bits:
; CHECK-NOT: v_dot4
; CHECK: s_setpc_b64
define i32 @twelve_bits(i32 %x, i32 %y, i32 %z) {
  %x0 = and i32 %x, 4095
  %y0 = and i32 %y, 255
  %x3 = lshr i32 %x, 24
  %y3 = lshr i32 %y, 24
  %p0 = mul i32 %x0, %y0
  %p3 = mul i32 %x3, %y3
  %inner = add i32 %p0, %z
  %r = add i32 %inner, %p3
  ret i32 %r
}

; CHECK-LABEL: {{^}}third_byte:
; CHECK-NOT: v_dot4
; CHECK: s_setpc_b64
define i32 @third_byte(i32 %x, i32 %y, i32 %z) {
  %x0 = and i32 %x, 16711935
  %y0 = and i32 %y, 255
  %x3 = lshr i32 %x, 24
  %y3 = lshr i32 %y, 24
  %p0 = mul i32 %x0, %y0
  %p3 = mul i32 %x3, %y3
  %inner = add i32 %p0, %z
  %r = add i32 %inner, %p3
  ret i32 %r
}

; CHECK-LABEL: {{^}}not_a_sum:
; CHECK-NOT: v_dot4
; CHECK: s_setpc_b64
define i32 @not_a_sum(i32 %x, i32 %y, i32 %z) {
  %x0 = and i32 %x, 255
  %y0 = and i32 %y, 255
  %x3 = lshr i32 %x, 24
  %y3 = lshr i32 %y, 24
  %p0 = mul i32 %x0, %y0
  %p3 = mul i32 %x3, %y3
  %inner = xor i32 %p0, %z
  %r = add i32 %inner, %p3
  ret i32 %r
}

; EXEC: 4020 23988 44306356 2980
define amdgpu_kernel void @k(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %row = getelementptr [3 x i32], ptr addrspace(1) %in, i32 %id
  %x.ptr = getelementptr i32, ptr addrspace(1) %row, i32 0
  %x = load i32, ptr addrspace(1) %x.ptr
  %y.ptr = getelementptr i32, ptr addrspace(1) %row, i32 1
  %y = load i32, ptr addrspace(1) %y.ptr
  %z.ptr = getelementptr i32, ptr addrspace(1) %row, i32 2
  %z = load i32, ptr addrspace(1) %z.ptr
  %r0 = call i32 @bytes(i32 %x, i32 %y, i32 %z)
  %out0 = getelementptr i32, ptr addrspace(1) %out, i32 0
  store i32 %r0, ptr addrspace(1) %out0
  %r1 = call i32 @twelve_bits(i32 %x, i32 %y, i32 %z)
  %out1 = getelementptr i32, ptr addrspace(1) %out, i32 1
  store i32 %r1, ptr addrspace(1) %out1
  %r2 = call i32 @third_byte(i32 %x, i32 %y, i32 %z)
  %out2 = getelementptr i32, ptr addrspace(1) %out, i32 2
  store i32 %r2, ptr addrspace(1) %out2
  %r3 = call i32 @not_a_sum(i32 %x, i32 %y, i32 %z)
  %out3 = getelementptr i32, ptr addrspace(1) %out, i32 3
  store i32 %r3, ptr addrspace(1) %out3
  ret void
}
