; An 8-bit or 16-bit atomic that is given zero changes nothing, and returns what
; it found. There is no instruction for it, also not as an addition.
; RUN: %run_everywhere %s | FileCheck --match-full-lines %s
; KERNEL: k --arg=inout:u16:258,772,1286,1800 --arg=inout:u16:0,0,0,0
; CHECK: k: 258 772 1286 1800
; CHECK-NEXT: 258 772 5 1800

define amdgpu_kernel void @k(ptr addrspace(1) %data, ptr addrspace(1) %out) {
  %at1 = getelementptr i8, ptr addrspace(1) %data, i32 2
  %at2 = getelementptr i8, ptr addrspace(1) %data, i32 5
  %at3 = getelementptr i8, ptr addrspace(1) %data, i32 6
  %flat = addrspacecast ptr addrspace(1) %at3 to ptr
  %a = atomicrmw xor ptr addrspace(1) %data, i16 0 syncscope("workgroup") acq_rel
  %b = atomicrmw sub ptr addrspace(1) %at1, i16 0 seq_cst
  %byte = atomicrmw or ptr addrspace(1) %at2, i8 0 release
  %c = zext i8 %byte to i16
  %d = call i16 @through_flat(ptr %flat)
  %v0 = insertelement <4 x i16> poison, i16 %a, i32 0
  %v1 = insertelement <4 x i16> %v0, i16 %b, i32 1
  %v2 = insertelement <4 x i16> %v1, i16 %c, i32 2
  %v3 = insertelement <4 x i16> %v2, i16 %d, i32 3
  store <4 x i16> %v3, ptr addrspace(1) %out
  ret void
}

define i16 @through_flat(ptr %at) noinline {
  %old = atomicrmw or ptr %at, i16 0 seq_cst
  ret i16 %old
}
