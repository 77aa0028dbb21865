; Sign extension of a uniform value from more than 32 bits reads its high word.

; RUN: %run_everywhere %s | FileCheck --match-full-lines %s

; KERNEL: k --arg=out:i64:2 --arg=i64:0x55555580fffffffd --arg=i64:1
; CHECK: k: -545460846594 4294967294
define amdgpu_kernel void @k(ptr addrspace(1) %out, i64 %a, i64 %b) {
  %sum = add i64 %a, %b
  %narrow = trunc i64 %sum to i40
  %r = sext i40 %narrow to i64
  store i64 %r, ptr addrspace(1) %out
  %up = shl i64 %sum, 31
  %s = ashr i64 %up, 31
  %out1 = getelementptr i64, ptr addrspace(1) %out, i32 1
  store i64 %s, ptr addrspace(1) %out1
  ret void
}
