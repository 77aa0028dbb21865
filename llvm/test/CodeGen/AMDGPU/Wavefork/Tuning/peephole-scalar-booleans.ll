; A uniform condition goes from its compare to its user in SCC.

; RUN: llc -global-isel=1 -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -verify-machineinstrs < %s | FileCheck %s
; RUN: llc -global-isel=1 -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -verify-machineinstrs < %s | FileCheck %s
; RUN: %run_everywhere %s | FileCheck --match-full-lines --check-prefix=EXEC %s

; KERNEL: branch --arg=inout:u32:0 --arg=i32:-1 --arg=i32:1
; KERNEL: branch --arg=inout:u32:0 --arg=i32:1 --arg=i32:1
; EXEC: branch: 7
; EXEC: branch: 0
; CHECK-LABEL: branch:
; CHECK: s_cmp_ge_i32
; CHECK-NEXT: s_cbranch_scc1
define amdgpu_kernel void @branch(ptr addrspace(1) %out, i32 %x, i32 %y) {
  %less = icmp slt i32 %x, %y
  br i1 %less, label %then, label %exit

then:
  store i32 7, ptr addrspace(1) %out
  br label %exit

exit:
  ret void
}

; The select's operands are computed after the compare, and overwrite SCC.
; KERNEL: select --arg=out:u32:1 --arg=u32:1 --arg=u32:2
; KERNEL: select --arg=out:u32:1 --arg=u32:5 --arg=u32:2
; EXEC: select: 3
; EXEC: select: 20
; CHECK-LABEL: select:
; CHECK-NOT: s_cselect_b32
; CHECK: s_cmp_lt_u32
; CHECK-NEXT: s_cselect_b32 s{{[0-9]+}}, s{{[0-9]+}}, s{{[0-9]+}}
define amdgpu_kernel void @select(ptr addrspace(1) %out, i32 %x, i32 %y) {
  %less = icmp ult i32 %x, %y
  %sum = add i32 %x, %y
  %shifted = shl i32 %x, %y
  %r = select i1 %less, i32 %sum, i32 %shifted
  store i32 %r, ptr addrspace(1) %out
  ret void
}

; Only the lowest bit of a truncated value counts.
; KERNEL: low_bit --arg=out:u32:1 --arg=u32:2 --arg=u32:8
; KERNEL: low_bit --arg=out:u32:1 --arg=u32:3 --arg=u32:8
; EXEC: low_bit: 2
; EXEC: low_bit: 8
; CHECK-LABEL: low_bit:
; CHECK: s_bitcmp1_b32 s{{[0-9]+}}, 0
; CHECK-NEXT: s_cselect_b32
define amdgpu_kernel void @low_bit(ptr addrspace(1) %out, i32 %x, i32 %y) {
  %odd = trunc i32 %x to i1
  %r = select i1 %odd, i32 %y, i32 %x
  store i32 %r, ptr addrspace(1) %out
  ret void
}

; KERNEL: both --arg=out:u32:1 --arg=u32:1 --arg=u32:8
; KERNEL: both --arg=out:u32:1 --arg=u32:1 --arg=u32:2
; EXEC: both: 1
; EXEC: both: 2
; CHECK-LABEL: both:
; CHECK: s_and_b32 s{{[0-9]+}}, s{{[0-9]+}}, s{{[0-9]+}}
; CHECK-NEXT: s_cselect_b32
define amdgpu_kernel void @both(ptr addrspace(1) %out, i32 %x, i32 %y) {
  %small = icmp ult i32 %x, 4
  %large = icmp ugt i32 %y, 4
  %both = and i1 %small, %large
  %r = select i1 %both, i32 %x, i32 %y
  store i32 %r, ptr addrspace(1) %out
  ret void
}

; KERNEL: carry --arg=out:u32:1 --arg=u32:4294967295 --arg=u32:3
; KERNEL: carry --arg=out:u32:1 --arg=u32:1 --arg=u32:3
; EXEC: carry: 3
; EXEC: carry: 4
; CHECK-LABEL: carry:
; CHECK: s_add_u32
; CHECK: s_addc_u32 s{{[0-9]+}}, s{{[0-9]+}}, 0
define amdgpu_kernel void @carry(ptr addrspace(1) %out, i32 %x, i32 %y) {
  %pair = call { i32, i1 } @llvm.uadd.with.overflow.i32(i32 %x, i32 %y)
  %sum = extractvalue { i32, i1 } %pair, 0
  %carry = extractvalue { i32, i1 } %pair, 1
  %one = zext i1 %carry to i32
  %r = add i32 %sum, %one
  store i32 %r, ptr addrspace(1) %out
  ret void
}
