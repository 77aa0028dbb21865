; Inline assembly may jump to a label.

; RUN: %run_everywhere %s | FileCheck --match-full-lines %s

; KERNEL: jump --arg=out:u32:1 --arg=u32:0
; CHECK: jump: 2
; KERNEL: jump --arg=out:u32:1 --arg=u32:5
; CHECK: jump: 1
define amdgpu_kernel void @jump(ptr addrspace(1) %out, i32 %x) {
entry:
  callbr void asm sideeffect "s_cmp_eq_u32 $0, 0\0As_cbranch_scc1 ${1:l}", "s,!i,~{scc}"(i32 %x)
      to label %stayed [label %jumped]

stayed:
  store volatile i32 1, ptr addrspace(1) %out
  br label %end

jumped:
  store volatile i32 2, ptr addrspace(1) %out
  br label %end

end:
  ret void
}
