; Dynamic allocas, stacksave, stackrestore and stack arguments give the right
; addresses with and without flat scratch.

; RUN: %run_everywhere %s | FileCheck --match-full-lines %s

define internal void @clobber() #0 {
  %a = alloca [8 x i32], addrspace(5)
  store volatile <8 x i32> splat (i32 999), ptr addrspace(5) %a, align 4
  ret void
}

define internal i32 @vla(i32 inreg %n) #0 {
  %keep = alloca i32, addrspace(5)
  store volatile i32 42, ptr addrspace(5) %keep
  %saved = call ptr addrspace(5) @llvm.stacksave.p5()
  %c = icmp ne i32 %n, 0
  br i1 %c, label %grow, label %done
grow:
  %p = alloca i32, i32 %n, addrspace(5)
  store volatile i32 1, ptr addrspace(5) %p
  br label %done
done:
  call void @llvm.stackrestore.p5(ptr addrspace(5) %saved)
  call void @clobber()
  %r = load volatile i32, ptr addrspace(5) %keep
  ret i32 %r
}

; KERNEL: restore_keeps_frame --arg=out:u32:1 --arg=u32:3
; CHECK: restore_keeps_frame: 42
define amdgpu_kernel void @restore_keeps_frame(ptr addrspace(1) %out, i32 %n) {
  %r = call i32 @vla(i32 inreg %n)
  store i32 %r, ptr addrspace(1) %out
  ret void
}

define internal void @put(ptr addrspace(1) %out, i32 %index, i32 %value) alwaysinline {
  %p = getelementptr i32, ptr addrspace(1) %out, i32 %index
  store i32 %value, ptr addrspace(1) %p
  ret void
}

define internal i32 @distance(ptr addrspace(5) %from, ptr addrspace(5) %to) alwaysinline {
  %a = ptrtoint ptr addrspace(5) %from to i32
  %b = ptrtoint ptr addrspace(5) %to to i32
  %d = sub i32 %b, %a
  ret i32 %d
}

; The alloca starts at the saved pointer and takes its own size. A constant and
; a variable index reach the same word. The restore, in the same block, gives
; all of it back.
; KERNEL: address_and_size --arg=out:u32:5 --arg=u32:12 --arg=u32:0
; CHECK: address_and_size: 0 48 8 0 8
define amdgpu_kernel void @address_and_size(ptr addrspace(1) %out, i32 %n, i32 %i) {
  %before = call ptr addrspace(5) @llvm.stacksave.p5()
  %p = alloca i32, i32 %n, addrspace(5)
  %after = call ptr addrspace(5) @llvm.stacksave.p5()
  store volatile i32 7, ptr addrspace(5) %p
  %q = getelementptr i32, ptr addrspace(5) %p, i32 %i
  store volatile i32 8, ptr addrspace(5) %q
  %v = load volatile i32, ptr addrspace(5) %p
  %w = load volatile i32, ptr addrspace(5) %before
  call void @llvm.stackrestore.p5(ptr addrspace(5) %before)
  %restored = call ptr addrspace(5) @llvm.stacksave.p5()
  %start = call i32 @distance(ptr addrspace(5) %before, ptr addrspace(5) %p)
  %size = call i32 @distance(ptr addrspace(5) %p, ptr addrspace(5) %after)
  %left = call i32 @distance(ptr addrspace(5) %before, ptr addrspace(5) %restored)
  call void @put(ptr addrspace(1) %out, i32 0, i32 %start)
  call void @put(ptr addrspace(1) %out, i32 1, i32 %size)
  call void @put(ptr addrspace(1) %out, i32 2, i32 %v)
  call void @put(ptr addrspace(1) %out, i32 3, i32 %left)
  call void @put(ptr addrspace(1) %out, i32 4, i32 %w)
  ret void
}

; Lane L asks for 16 * (L + 1) bytes at an alignment of 256, and gets the
; largest request. Its last word survives a call.
define internal i32 @aligned(i32 %lane) #0 {
  %words = shl i32 %lane, 2
  %n = add i32 %words, 4
  %p = alloca i32, i32 %n, align 256, addrspace(5)
  %end = call ptr addrspace(5) @llvm.stacksave.p5()
  %index = add i32 %words, 3
  %last = getelementptr i32, ptr addrspace(5) %p, i32 %index
  store volatile i32 %lane, ptr addrspace(5) %last
  call void @clobber()
  %v = load volatile i32, ptr addrspace(5) %last
  %size = call i32 @distance(ptr addrspace(5) %p, ptr addrspace(5) %end)
  %slot = alloca ptr addrspace(5), addrspace(5)
  store volatile ptr addrspace(5) %p, ptr addrspace(5) %slot
  %address = load volatile i32, ptr addrspace(5) %slot
  %low = and i32 %address, 255
  %low.high = mul i32 %low, 1000
  %sum = add i32 %size, %v
  %r = add i32 %sum, %low.high
  ret i32 %r
}

; KERNEL: divergent_size --block=3 --arg=out:u32:3
; CHECK: divergent_size: 48 49 50
define amdgpu_kernel void @divergent_size(ptr addrspace(1) %out) {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %r = call i32 @aligned(i32 %lane)
  call void @put(ptr addrspace(1) %out, i32 %lane, i32 %r)
  ret void
}

@shared = internal addrspace(3) global ptr addrspace(5) poison

; The saved pointer comes back in a VGPR: divergent from scratch, uniform from LDS.
; KERNEL: restore_from_memory --block=2 --arg=out:u32:2 --arg=u32:100
; CHECK: restore_from_memory: 0 0
define amdgpu_kernel void @restore_from_memory(ptr addrspace(1) %out, i32 %n) {
  %slot = alloca ptr addrspace(5), addrspace(5)
  %saved = call ptr addrspace(5) @llvm.stacksave.p5()
  store volatile ptr addrspace(5) %saved, ptr addrspace(5) %slot
  store volatile ptr addrspace(5) %saved, ptr addrspace(3) @shared
  %p = alloca i32, i32 %n, addrspace(5)
  store volatile i32 1, ptr addrspace(5) %p
  %divergent = load volatile ptr addrspace(5), ptr addrspace(5) %slot
  call void @llvm.stackrestore.p5(ptr addrspace(5) %divergent)
  %first = call ptr addrspace(5) @llvm.stacksave.p5()
  %q = alloca i32, i32 %n, addrspace(5)
  store volatile i32 1, ptr addrspace(5) %q
  %uniform = load volatile ptr addrspace(5), ptr addrspace(3) @shared
  call void @llvm.stackrestore.p5(ptr addrspace(5) %uniform)
  %second = call ptr addrspace(5) @llvm.stacksave.p5()
  %a = call i32 @distance(ptr addrspace(5) %saved, ptr addrspace(5) %first)
  %b = call i32 @distance(ptr addrspace(5) %saved, ptr addrspace(5) %second)
  call void @put(ptr addrspace(1) %out, i32 0, i32 %a)
  call void @put(ptr addrspace(1) %out, i32 1, i32 %b)
  ret void
}

; A pointer that arrives in a physical SGPR is not a stack register.
; KERNEL: pointer_in_sgpr --arg=out:u32:1
; CHECK: pointer_in_sgpr: 5
define amdgpu_kernel void @pointer_in_sgpr(ptr addrspace(1) %out) {
  %a = alloca [32 x i32], addrspace(5)
  %p = getelementptr i32, ptr addrspace(5) %a, i32 16
  store volatile i32 5, ptr addrspace(5) %p
  %q = call ptr addrspace(5) asm sideeffect "", "={s20},{s20}"(ptr addrspace(5) %p)
  %v = load volatile i32, ptr addrspace(5) %q
  store i32 %v, ptr addrspace(1) %out
  ret void
}

define internal i32 @far_argument(ptr addrspace(5) byval(i32) %near, ptr addrspace(5) byval(i32) align 4096 %far) #0 {
  %v = load i32, ptr addrspace(5) %far, align 4
  ret i32 %v
}

; The second argument is beyond the reach of a buffer access's immediate offset.
; KERNEL: far_stack_argument --arg=out:u32:1
; CHECK: far_stack_argument: 77
define amdgpu_kernel void @far_stack_argument(ptr addrspace(1) %out) {
  %a = alloca i32, align 4096, addrspace(5)
  store volatile i32 77, ptr addrspace(5) %a
  %r = call i32 @far_argument(ptr addrspace(5) byval(i32) %a, ptr addrspace(5) byval(i32) align 4096 %a)
  store i32 %r, ptr addrspace(1) %out
  ret void
}

attributes #0 = { noinline norecurse nounwind }
