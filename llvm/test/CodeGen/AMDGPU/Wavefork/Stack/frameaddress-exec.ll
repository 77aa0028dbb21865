; The frame address and its relatives are real private pointers.

; RUN: %run_everywhere %s | FileCheck --match-full-lines %s

define internal void @put(ptr addrspace(1) %out, i32 %index, i32 %value) alwaysinline {
  %p = getelementptr i32, ptr addrspace(1) %out, i32 %index
  store i32 %value, ptr addrspace(1) %p
  ret void
}

define internal void @put_flag(ptr addrspace(1) %out, i32 %index, i1 %flag) alwaysinline {
  %value = zext i1 %flag to i32
  call void @put(ptr addrspace(1) %out, i32 %index, i32 %value)
  ret void
}

define internal ptr addrspace(5) @leaf() #0 {
  %fp = call ptr addrspace(5) @llvm.frameaddress.p5(i32 0)
  ret ptr addrspace(5) %fp
}

define internal ptr addrspace(5) @realigned_entry() #0 {
  %a = alloca i32, align 512, addrspace(5)
  store volatile i32 0, ptr addrspace(5) %a
  %sp = call ptr addrspace(5) @llvm.sponentry.p5()
  ret ptr addrspace(5) %sp
}

define internal void @inspect(ptr addrspace(1) %out, i32 %value) #0 {
  %local = alloca i32, addrspace(5)
  store volatile i32 %value, ptr addrspace(5) %local
  %fp = call ptr addrspace(5) @llvm.frameaddress.p5(i32 0)
  %sp = call ptr addrspace(5) @llvm.stackaddress.p5()
  %callee = call ptr addrspace(5) @leaf()
  %callee.entry = call ptr addrspace(5) @realigned_entry()

  ; The local lies in the frame, and can be loaded through either overload.
  %above = icmp uge ptr addrspace(5) %local, %fp
  %below = icmp ult ptr addrspace(5) %local, %sp
  %inside = and i1 %above, %below
  call void @put_flag(ptr addrspace(1) %out, i32 0, i1 %inside)
  %fp.int = ptrtoint ptr addrspace(5) %fp to i32
  %local.int = ptrtoint ptr addrspace(5) %local to i32
  %known = sub i32 %local.int, %fp.int
  %offset = call i32 asm "", "=v,0"(i32 %known)
  %p = getelementptr i8, ptr addrspace(5) %fp, i32 %offset
  %v = load volatile i32, ptr addrspace(5) %p
  call void @put(ptr addrspace(1) %out, i32 1, i32 %v)
  %flat = call ptr @llvm.frameaddress.p0(i32 0)
  %q = getelementptr i8, ptr %flat, i32 %offset
  %w = load volatile i32, ptr %q
  call void @put(ptr addrspace(1) %out, i32 2, i32 %w)

  ; A callee's stack starts where ours ends, and ours where our frame does.
  %callee.at.sp = icmp eq ptr addrspace(5) %callee, %sp
  call void @put_flag(ptr addrspace(1) %out, i32 3, i1 %callee.at.sp)
  %entry.at.sp = icmp eq ptr addrspace(5) %callee.entry, %sp
  call void @put_flag(ptr addrspace(1) %out, i32 4, i1 %entry.at.sp)
  %entry = call ptr addrspace(5) @llvm.sponentry.p5()
  %entry.at.fp = icmp eq ptr addrspace(5) %entry, %fp
  call void @put_flag(ptr addrspace(1) %out, i32 5, i1 %entry.at.fp)

  %caller = call ptr addrspace(5) @llvm.frameaddress.p5(i32 1)
  %caller.int = ptrtoint ptr addrspace(5) %caller to i32
  call void @put(ptr addrspace(1) %out, i32 6, i32 %caller.int)
  %caller.flat = call ptr @llvm.frameaddress.p0(i32 1)
  %is.null = icmp eq ptr %caller.flat, null
  call void @put_flag(ptr addrspace(1) %out, i32 7, i1 %is.null)
  ret void
}

; KERNEL: callable --block=2 --arg=out:u32:16
; CHECK: callable: 1 70 70 1 1 1 0 1 1 71 71 1 1 1 0 1
define amdgpu_kernel void @callable(ptr addrspace(1) %out) {
  %pad = alloca [25 x i32], addrspace(5)
  store volatile i32 0, ptr addrspace(5) %pad
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %mine = getelementptr [8 x i32], ptr addrspace(1) %out, i32 %lane
  %value = add i32 %lane, 70
  call void @inspect(ptr addrspace(1) %mine, i32 %value)
  ret void
}

define internal i1 @leaf_local_is_below() #0 {
  %local = alloca i32, addrspace(5)
  store volatile i32 0, ptr addrspace(5) %local
  %sp = call ptr addrspace(5) @llvm.stackaddress.p5()
  %below = icmp ult ptr addrspace(5) %local, %sp
  ret i1 %below
}

; KERNEL: leaf_stack_address --arg=out:u32:1
; CHECK: leaf_stack_address: 1
define amdgpu_kernel void @leaf_stack_address(ptr addrspace(1) %out) {
  %below = call i1 @leaf_local_is_below()
  call void @put_flag(ptr addrspace(1) %out, i32 0, i1 %below)
  ret void
}

; A kernel's frame is at 0. Its stack pointer is set up even without a call.
; KERNEL: entry --arg=out:u32:3
; CHECK: entry: 0 0 1
define amdgpu_kernel void @entry(ptr addrspace(1) %out) {
  %a = alloca [25 x i32], addrspace(5)
  store volatile i32 0, ptr addrspace(5) %a
  %fp = call ptr addrspace(5) @llvm.frameaddress.p5(i32 0)
  %fp.int = ptrtoint ptr addrspace(5) %fp to i32
  call void @put(ptr addrspace(1) %out, i32 0, i32 %fp.int)
  %entry = call ptr addrspace(5) @llvm.sponentry.p5()
  %entry.int = ptrtoint ptr addrspace(5) %entry to i32
  call void @put(ptr addrspace(1) %out, i32 1, i32 %entry.int)
  %sp = call ptr addrspace(5) @llvm.stackaddress.p5()
  %sp.int = ptrtoint ptr addrspace(5) %sp to i32
  %beyond = sub i32 %sp.int, 100
  %close = icmp ult i32 %beyond, 64
  call void @put_flag(ptr addrspace(1) %out, i32 2, i1 %close)
  ret void
}

attributes #0 = { noinline norecurse nounwind }
