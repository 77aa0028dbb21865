; An or into the low half of an address becomes an offset only if it is one.

; RUN: %run_everywhere %s | FileCheck --match-full-lines %s
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 < %s | FileCheck --check-prefix=ASM %s

; The halves come from an operation on vectors.
; KERNEL: vector --arg=out:u32:4 --arg=in:u32:10,11,12,13 --arg=u32:8,0
; CHECK: vector: 13 {{[0-9]+ [0-9]+ [0-9]+}}
define amdgpu_kernel void @vector(ptr addrspace(1) %out, ptr addrspace(1) %in, <2 x i32> %bits) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %p = getelementptr i8, ptr addrspace(1) %in, i32 %id
  %a = ptrtoint ptr addrspace(1) %p to i64
  %v = bitcast i64 %a to <2 x i32>
  %w = xor <2 x i32> %v, %bits
  %copy = getelementptr i32, ptr addrspace(1) %out, i32 2
  store <2 x i32> %w, ptr addrspace(1) %copy
  %lo = extractelement <2 x i32> %w, i32 0
  %hi = extractelement <2 x i32> %w, i32 1
  %o = or disjoint i32 %lo, 4
  %x0 = insertelement <2 x i32> poison, i32 %o, i32 0
  %x = insertelement <2 x i32> %x0, i32 %hi, i32 1
  %c = bitcast <2 x i32> %x to i64
  %q = inttoptr i64 %c to ptr addrspace(1)
  %r = load i32, ptr addrspace(1) %q
  store i32 %r, ptr addrspace(1) %out
  ret void
}

; Bit 31 does not lower the high half.
; ASM-LABEL: {{^}}bit31:
; ASM-NOT: -1,
; ASM: global_load_dword
define i32 @bit31(i64 %a, i32 %b) {
  %m = and i64 %a, -4294967296
  %n = and i32 %b, 65532
  %z = zext i32 %n to i64
  %s = add i64 %m, %z
  %t = add i64 %s, %z
  %c = or i64 %t, 2147483648
  %q = inttoptr i64 %c to ptr addrspace(1)
  %r = load i32, ptr addrspace(1) %q
  ret i32 %r
}

; The halves come from a load.
; ASM-LABEL: {{^}}loaded:
; ASM: global_load_dwordx2
; ASM: global_load_dword v
define i32 @loaded(ptr addrspace(1) %p) {
  %a = load i64, ptr addrspace(1) %p
  %w = bitcast i64 %a to <2 x i32>
  %lo = extractelement <2 x i32> %w, i32 0
  %hi = extractelement <2 x i32> %w, i32 1
  %o = or disjoint i32 %lo, 4
  %x0 = insertelement <2 x i32> poison, i32 %o, i32 0
  %x = insertelement <2 x i32> %x0, i32 %hi, i32 1
  %c = bitcast <2 x i32> %x to i64
  %q = inttoptr i64 %c to ptr addrspace(1)
  %r = load i32, ptr addrspace(1) %q
  ret i32 %r
}
