; A result of whole-wave code that may be in a VGPR or an AGPR does not share a
; register with values of the lanes that are off.
; RUN: %run_everywhere %s | FileCheck %s

; KERNEL: swizzle --block=4 --arg=inout:u32:10,20,30,40
; CHECK: swizzle: 20 10 90 120
define amdgpu_kernel void @swizzle(ptr addrspace(1) %out) {
entry:
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %p = getelementptr i32, ptr addrspace(1) %out, i32 %id
  %x = load i32, ptr addrspace(1) %p
  %low = icmp ult i32 %id, 2
  br i1 %low, label %exchange, label %triple

triple:
  %again = load volatile i32, ptr addrspace(1) %p
  %product = mul i32 %again, 3
  br label %end

exchange:
  %all = call i32 @llvm.amdgcn.set.inactive(i32 %x, i32 0)
  %neighbor = call i32 @llvm.amdgcn.ds.swizzle(i32 %all, i32 1055)
  %whole = call i32 @llvm.amdgcn.strict.wwm(i32 %neighbor)
  br label %end

end:
  %r = phi i32 [ %product, %triple ], [ %whole, %exchange ]
  store i32 %r, ptr addrspace(1) %p
  ret void
}
