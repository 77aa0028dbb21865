; Frame records lead from any frame to the kernel, and to nothing else.

; RUN: %run_everywhere %s -amdgpu-frame-records \
; RUN:   | FileCheck --match-full-lines %s

; Each function below passes its own frame and return address to @probe, which
; looks for them at depths 1 to 3. The result has a decimal digit for each depth:
; 1 if both are there, 2 if both are 0, and 3 for any other frame.
define internal i32 @digit(ptr addrspace(5) %fp, ptr %ra, ptr addrspace(5) %want.fp, ptr %want.ra) alwaysinline {
  %same.fp = icmp eq ptr addrspace(5) %fp, %want.fp
  %same.ra = icmp eq ptr %ra, %want.ra
  %same = and i1 %same.fp, %same.ra
  %no.fp = icmp eq ptr addrspace(5) %fp, null
  %no.ra = icmp eq ptr %ra, null
  %none = and i1 %no.fp, %no.ra
  %other = select i1 %none, i32 2, i32 3
  %r = select i1 %same, i32 1, i32 %other
  ret i32 %r
}

define internal i32 @probe(ptr addrspace(5) %fp, ptr %ra) #0 {
  %fp1 = call ptr addrspace(5) @llvm.frameaddress.p5(i32 1)
  %ra1 = call ptr @llvm.returnaddress(i32 1)
  %d1 = call i32 @digit(ptr addrspace(5) %fp1, ptr %ra1, ptr addrspace(5) %fp, ptr %ra)
  %fp2 = call ptr addrspace(5) @llvm.frameaddress.p5(i32 2)
  %ra2 = call ptr @llvm.returnaddress(i32 2)
  %d2 = call i32 @digit(ptr addrspace(5) %fp2, ptr %ra2, ptr addrspace(5) %fp, ptr %ra)
  %flat3 = call ptr @llvm.frameaddress.p0(i32 3)
  %null3 = icmp eq ptr %flat3, null
  %cast3 = addrspacecast ptr %flat3 to ptr addrspace(5)
  %fp3 = select i1 %null3, ptr addrspace(5) null, ptr addrspace(5) %cast3
  %ra3 = call ptr @llvm.returnaddress(i32 3)
  %d3 = call i32 @digit(ptr addrspace(5) %fp3, ptr %ra3, ptr addrspace(5) %fp, ptr %ra)
  %hundreds = mul i32 %d1, 100
  %tens = mul i32 %d2, 10
  %sum = add i32 %hundreds, %tens
  %r = add i32 %sum, %d3
  ret i32 %r
}

define internal i32 @direct() #0 {
  %fp = call ptr addrspace(5) @llvm.frameaddress.p5(i32 0)
  %ra = call ptr @llvm.returnaddress(i32 0)
  %r = call i32 @probe(ptr addrspace(5) %fp, ptr %ra)
  ret i32 %r
}

define internal i32 @realigned_dynamic(ptr addrspace(5) %fp, ptr %ra) #0 {
  %a = alloca i32, align 256, addrspace(5)
  store volatile i32 5, ptr addrspace(5) %a
  %n = load volatile i32, ptr addrspace(5) %a
  %p = alloca i32, i32 %n, addrspace(5)
  store volatile i32 -1, ptr addrspace(5) %p
  %r = call i32 @probe(ptr addrspace(5) %fp, ptr %ra)
  ret i32 %r
}

; The last arguments are on the stack, where the record would otherwise go.
define internal i32 @stack_arguments(<32 x i32> %fill, ptr addrspace(5) %fp, ptr %ra) #0 {
  %r = call i32 @probe(ptr addrspace(5) %fp, ptr %ra)
  ret i32 %r
}

define internal i32 @with_stack_arguments(ptr addrspace(5) %fp, ptr %ra) #0 {
  %r = call i32 @stack_arguments(<32 x i32> zeroinitializer, ptr addrspace(5) %fp, ptr %ra)
  ret i32 %r
}

; A tail call leaves no frame.
define internal i32 @tail(ptr addrspace(5) %fp, ptr %ra) #0 {
  %r = musttail call i32 @probe(ptr addrspace(5) %fp, ptr %ra)
  ret i32 %r
}

; Its frame is where an earlier one with a record was, and has an unwritten local.
define internal i32 @no_record(ptr addrspace(5) %fp, ptr %ra) #1 {
  %a = alloca [8 x i32], align 16, addrspace(5)
  %last = getelementptr i32, ptr addrspace(5) %a, i32 7
  store volatile i32 0, ptr addrspace(5) %last
  %r = call i32 @probe(ptr addrspace(5) %fp, ptr %ra)
  ret i32 %r
}

define internal i32 @recursive(ptr addrspace(5) %fp, ptr %ra, i32 %depth) noinline nounwind {
  %done = icmp eq i32 %depth, 0
  br i1 %done, label %bottom, label %deeper
bottom:
  %a = call i32 @probe(ptr addrspace(5) %fp, ptr %ra)
  br label %exit
deeper:
  %less = sub i32 %depth, 1
  %b = call i32 @recursive(ptr addrspace(5) %fp, ptr %ra, i32 %less)
  br label %exit
exit:
  %r = phi i32 [ %a, %bottom ], [ %b, %deeper ]
  ret i32 %r
}

define internal void @shapes(ptr addrspace(1) %out) #0 {
  %fp = call ptr addrspace(5) @llvm.frameaddress.p5(i32 0)
  %ra = call ptr @llvm.returnaddress(i32 0)
  %a = call i32 @realigned_dynamic(ptr addrspace(5) %fp, ptr %ra)
  %b = call i32 @with_stack_arguments(ptr addrspace(5) %fp, ptr %ra)
  %c = call i32 @tail(ptr addrspace(5) %fp, ptr %ra)
  %d = call i32 @no_record(ptr addrspace(5) %fp, ptr %ra)
  %v0 = insertelement <4 x i32> poison, i32 %a, i32 0
  %v1 = insertelement <4 x i32> %v0, i32 %b, i32 1
  %v2 = insertelement <4 x i32> %v1, i32 %c, i32 2
  %v3 = insertelement <4 x i32> %v2, i32 %d, i32 3
  store <4 x i32> %v3, ptr addrspace(1) %out
  ret void
}

; KERNEL: kernel_ends_chain --arg=out:u32:1
; CHECK: kernel_ends_chain: 122
define amdgpu_kernel void @kernel_ends_chain(ptr addrspace(1) %out) {
  %r = call i32 @direct()
  store i32 %r, ptr addrspace(1) %out
  ret void
}

; KERNEL: kernel_without_records --arg=out:u32:1
; CHECK: kernel_without_records: 122
define amdgpu_kernel void @kernel_without_records(ptr addrspace(1) %out) "amdgpu-frame-records"="false" {
  %r = call i32 @direct()
  store i32 %r, ptr addrspace(1) %out
  ret void
}

; KERNEL: frame_shapes --arg=out:u32:4
; CHECK: frame_shapes: 312 331 122 222
define amdgpu_kernel void @frame_shapes(ptr addrspace(1) %out) {
  call void @shapes(ptr addrspace(1) %out)
  ret void
}

define internal i32 @start_recursion(i32 %depth) #0 {
  %fp = call ptr addrspace(5) @llvm.frameaddress.p5(i32 0)
  %ra = call ptr @llvm.returnaddress(i32 0)
  %r = call i32 @recursive(ptr addrspace(5) %fp, ptr %ra, i32 %depth)
  ret i32 %r
}

; Each lane recurses to its own depth, and sees its own chain.
; KERNEL: divergent_recursion --block=3 --arg=out:u32:3
; CHECK: divergent_recursion: 312 331 333
define amdgpu_kernel void @divergent_recursion(ptr addrspace(1) %out) {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %r = call i32 @start_recursion(i32 %lane)
  %p = getelementptr i32, ptr addrspace(1) %out, i32 %lane
  store i32 %r, ptr addrspace(1) %p
  ret void
}

attributes #0 = { noinline norecurse nounwind }
attributes #1 = { noinline norecurse nounwind "amdgpu-frame-records"="false" }
