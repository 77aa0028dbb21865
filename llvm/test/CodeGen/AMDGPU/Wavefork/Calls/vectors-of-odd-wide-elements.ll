; Arguments and results keep the high words of vector elements that fill their
; last register only in part.

; RUN: %run_everywhere %s | FileCheck --match-full-lines %s

define <2 x i48> @step(<2 x i48> %v) noinline {
  %r = add <2 x i48> %v, <i48 1, i48 2>
  ret <2 x i48> %r
}

; KERNEL: in_registers --arg=out:u64:2 --arg=in:u64:5000000000,9000000000
; CHECK: in_registers: 5000000001 9000000002
define amdgpu_kernel void @in_registers(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %wide = load <2 x i64>, ptr addrspace(1) %in
  %v = trunc <2 x i64> %wide to <2 x i48>
  %r = call <2 x i48> @step(<2 x i48> %v)
  %result = zext <2 x i48> %r to <2 x i64>
  store <2 x i64> %result, ptr addrspace(1) %out
  ret void
}

define i64 @second(<32 x i32> %filler, <2 x i63> %v) noinline {
  %element = extractelement <2 x i63> %v, i32 1
  %r = zext i63 %element to i64
  ret i64 %r
}

; KERNEL: on_stack --arg=out:u64:1 --arg=in:u64:5000000000,9000000000
; CHECK: on_stack: 9000000000
define amdgpu_kernel void @on_stack(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %wide = load <2 x i64>, ptr addrspace(1) %in
  %v = trunc <2 x i64> %wide to <2 x i63>
  %r = call i64 @second(<32 x i32> zeroinitializer, <2 x i63> %v)
  store i64 %r, ptr addrspace(1) %out
  ret void
}
