; Preloaded arguments may take all 32 of gfx1250's user SGPRs.

; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1250 %s -o - | FileCheck --check-prefix=COUNT %s
; RUN: %run_everywhere %s | FileCheck --match-full-lines %s
; GPUS: gfx1250

; COUNT: .amdhsa_user_sgpr_count 32

; KERNEL: last --arg=out:u32:1 --arg=u64:0 --arg=u64:0 --arg=u64:0 --arg=u64:0 --arg=u64:0 --arg=u64:0 --arg=u64:0 --arg=u64:0 --arg=u64:0 --arg=u64:0 --arg=u64:0 --arg=u64:0 --arg=u64:0 --arg=u32:0 --arg=u32:7
; CHECK: last: 7
define amdgpu_kernel void @last(ptr addrspace(1) inreg %out, i64 inreg %a, i64 inreg %b, i64 inreg %c, i64 inreg %d, i64 inreg %e, i64 inreg %f, i64 inreg %g, i64 inreg %h, i64 inreg %i, i64 inreg %j, i64 inreg %k, i64 inreg %l, i64 inreg %m, i32 inreg %n, i32 inreg %x) #0 {
  store i32 %x, ptr addrspace(1) %out
  ret void
}

attributes #0 = { "amdgpu-no-dispatch-id" "amdgpu-no-dispatch-ptr" "amdgpu-no-queue-ptr" "amdgpu-no-implicitarg-ptr" }
