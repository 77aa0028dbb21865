; A negative float that is converted to an integer and read as unsigned has more
; bits than a float holds, so converting it back rounds.

; RUN: opt -passes=instcombine -S %s -o %t.ll
; RUN: grep '^; KERNEL' %s >> %t.ll
; RUN: %run_everywhere %t.ll | FileCheck --match-full-lines %s

; KERNEL: rounded --arg=out:u64:2 --arg=u16:48128
; CHECK: rounded: 4751297606875873280 4294967296
define amdgpu_kernel void @rounded(ptr addrspace(1) %out, half %minus.one) {
  %whole = fptosi half %minus.one to i32
  %float = uitofp i32 %whole to float
  %double = fpext float %float to double
  store double %double, ptr addrspace(1) %out
  %again = fptoui float %float to i64
  %second = getelementptr i64, ptr addrspace(1) %out, i32 1
  store i64 %again, ptr addrspace(1) %second
  ret void
}
