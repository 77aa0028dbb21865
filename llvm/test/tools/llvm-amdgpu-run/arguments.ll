; Every kind of argument reaches the kernel, and buffers print in their own type.

; DEFINE: %{args} = --kernel=k --arg=out:i64:5 --arg=inout:f32:0.1,-inf,nan,-0 \
; DEFINE:   --arg=out:f16:1 --arg=out:f64:1 --arg=out:u8:2 --arg=i8:-128 \
; DEFINE:   --arg=u16:0xffff --arg=f16:1.5 --arg=f64:1e-310 --arg=i32:7,-9 \
; DEFINE:   --arg=struct:u8:3/in:i16:5,-6 --arg=lds:8
; RUN: %run_everywhere %s -- %{args} | FileCheck %s --match-full-lines
; RUN: %run_everywhere %s -amdgpu-kernarg-preload-count=8 -- %{args} \
; RUN:   | FileCheck %s --match-full-lines

; CHECK:      -128 65535 -9 3 -6
; CHECK-NEXT: 0.2 -inf nan -0
; CHECK-NEXT: 1.5
; CHECK-NEXT: 1e-310
; The second byte is not written, and keeps the pattern.
; CHECK-NEXT: 42 165

define amdgpu_kernel void @k(ptr addrspace(1) %ints, ptr addrspace(1) %floats, ptr addrspace(1) %halves, ptr addrspace(1) %doubles, ptr addrspace(1) %bytes, i8 %byte, i16 %short, half %h, double %d, <2 x i32> %vector, { i8, ptr addrspace(1) } %struct, ptr addrspace(3) %lds) {
  %a = sext i8 %byte to i64
  store i64 %a, ptr addrspace(1) %ints
  %b = zext i16 %short to i64
  %b.at = getelementptr i64, ptr addrspace(1) %ints, i32 1
  store i64 %b, ptr addrspace(1) %b.at
  %element = extractelement <2 x i32> %vector, i32 1
  %c = sext i32 %element to i64
  %c.at = getelementptr i64, ptr addrspace(1) %ints, i32 2
  store i64 %c, ptr addrspace(1) %c.at
  %field = extractvalue { i8, ptr addrspace(1) } %struct, 0
  %e = zext i8 %field to i64
  %e.at = getelementptr i64, ptr addrspace(1) %ints, i32 3
  store i64 %e, ptr addrspace(1) %e.at
  %pointer = extractvalue { i8, ptr addrspace(1) } %struct, 1
  %second.at = getelementptr i16, ptr addrspace(1) %pointer, i32 1
  %second = load i16, ptr addrspace(1) %second.at
  %f = sext i16 %second to i64
  %f.at = getelementptr i64, ptr addrspace(1) %ints, i32 4
  store i64 %f, ptr addrspace(1) %f.at

  %old = load <4 x float>, ptr addrspace(1) %floats
  %new = fadd <4 x float> %old, %old
  store <4 x float> %new, ptr addrspace(1) %floats
  store half %h, ptr addrspace(1) %halves
  store double %d, ptr addrspace(1) %doubles

  %last = getelementptr i32, ptr addrspace(3) %lds, i32 1
  store volatile i32 42, ptr addrspace(3) %last
  %back = load volatile i32, ptr addrspace(3) %last
  %narrow = trunc i32 %back to i8
  store i8 %narrow, ptr addrspace(1) %bytes
  ret void
}
