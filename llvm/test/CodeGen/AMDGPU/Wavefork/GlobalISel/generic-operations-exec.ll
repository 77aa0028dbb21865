; Values come through fences and fake uses.

; RUN: %run_everywhere %s -global-isel=1 | FileCheck --match-full-lines %s

; KERNEL: fences --block=2 --arg=out:f64:2 --arg=f64:1.5
; CHECK: fences: 4.5 5.5
define amdgpu_kernel void @fences(ptr addrspace(1) %out, double %x) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %h = uitofp i32 %id to half
  %v = insertelement <3 x half> splat (half 3.0), half %h, i32 2
  %fenced = call <3 x half> @llvm.arithmetic.fence(<3 x half> %v)
  %a = extractelement <3 x half> %fenced, i32 1
  %b = extractelement <3 x half> %fenced, i32 2
  %sum = fadd half %a, %b
  %wide = fpext half %sum to double
  %y = call double @llvm.arithmetic.fence(double %x)
  %r = fadd double %wide, %y
  %p = getelementptr double, ptr addrspace(1) %out, i32 %id
  store double %r, ptr addrspace(1) %p
  %first = icmp eq i32 %id, 0
  call void (...) @llvm.fake.use(i1 %first)
  call void (...) @llvm.fake.use(<3 x half> %v)
  call void (...) @llvm.fake.use(ptr addrspace(1) %out)
  ret void
}

; A bitcast is how a hoisted constant is kept in its place.
; KERNEL: hoisted --arg=out:u64:1 --arg=u64:1
; CHECK: hoisted: 81985529216486896
define amdgpu_kernel void @hoisted(ptr addrspace(1) %out, i64 %x) {
  %c = bitcast i64 81985529216486895 to i64
  %r = add i64 %c, %x
  store i64 %r, ptr addrspace(1) %out
  ret void
}
