; A constant that is copied to a pair of SGPRs keeps its high half.

; RUN: %run_everywhere %s | FileCheck --match-full-lines %s

; KERNEL: constants --arg=out:u64:3
; CHECK: constants: 5734355412042028523 18446744073709551116 4614256656552045848
define amdgpu_kernel void @constants(ptr addrspace(1) %out) {
  %wide = call i64 asm "", "=s,0"(i64 5734355412042028523)
  store i64 %wide, ptr addrspace(1) %out
  %negative = call i64 asm "", "=s,0"(i64 -500)
  %second = getelementptr i64, ptr addrspace(1) %out, i32 1
  store i64 %negative, ptr addrspace(1) %second
  %pi = call double asm "", "=s,0"(double 0x400921FB54442D18)
  %third = getelementptr i64, ptr addrspace(1) %out, i32 2
  store double %pi, ptr addrspace(1) %third
  ret void
}
