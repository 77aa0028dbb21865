; A cast to a narrower pointer or integer and back loses the high bits.

; RUN: %run_everywhere %s | FileCheck --match-full-lines %s

; KERNEL: through_pointer --arg=out:u64:1 --arg=u64:0x500000007
; CHECK: through_pointer: 7
define amdgpu_kernel void @through_pointer(ptr addrspace(1) %out, i64 %x) {
  %p = inttoptr i64 %x to ptr addrspace(3)
  %r = ptrtoint ptr addrspace(3) %p to i64
  store i64 %r, ptr addrspace(1) %out
  ret void
}

; KERNEL: through_integer --arg=out:u64:1 --arg=in:u64:0x500000007
; CHECK: through_integer: 7
define amdgpu_kernel void @through_integer(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %p = load ptr addrspace(1), ptr addrspace(1) %in
  %i = ptrtoint ptr addrspace(1) %p to i32
  %r = inttoptr i32 %i to ptr addrspace(1)
  store ptr addrspace(1) %r, ptr addrspace(1) %out
  ret void
}
