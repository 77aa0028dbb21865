; A VGPR is spilled in a block whose first instruction is a rematerialized
; scalar load, ahead of the restore of EXEC.

; RUN: %run_everywhere %s -O2 | FileCheck --match-full-lines %s
; GPUS: gfx942

; KERNEL: k --block=4 --arg=inout:u32:1,2,3,4 --arg=u32:1 --arg=u32:0,0,0,0,0,0,0,0 --arg=u32:0,0,0,0,0,0,0,0 --arg=u32:0,0,0,0,0,0,0,0 --arg=u32:0,0,0,0,0,0,0,0 --arg=u32:0,0,0,0,0,0,0,0
; CHECK: k: 101 102 103 104

define amdgpu_kernel void @k(ptr addrspace(1) %out, i32 %trips, <8 x i32> %a, <8 x i32> %b, <8 x i32> %c, <8 x i32> %d, <8 x i32> %e) "amdgpu-num-vgpr"="8" "amdgpu-num-sgpr"="48" "amdgpu-agpr-alloc"="0" "amdgpu-flat-work-group-size"="1,64" {
entry:
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %slot = getelementptr i32, ptr addrspace(1) %out, i32 %lane
  %kept0 = load volatile i32, ptr addrspace(1) %slot
  call void asm sideeffect "", "s"(<8 x i32> %b)
  call void asm sideeffect "", "s"(<8 x i32> %d)
  call void asm sideeffect "", "s"(<8 x i32> %e)
  %bit = and i32 %lane, 1
  %even = icmp eq i32 %bit, 0
  br i1 %even, label %crowded, label %first
crowded:
  call void asm sideeffect "", "~{v0},~{v1},~{v2},~{v3},~{v4},~{v5},~{v6},~{v7},~{v8},~{v9},~{v10},~{v11},~{v12},~{v13},~{v14},~{v15}"()
  br label %second
first:
  %i = phi i32 [0, %entry], [%i.next, %first]
  call void asm sideeffect "", "v"(i32 %kept0)
  call void asm sideeffect "", "s"(<8 x i32> %b)
  call void asm sideeffect "", "s"(<8 x i32> %c)
  call void asm sideeffect "", "s"(<8 x i32> %a)
  %i.next = add i32 %i, 1
  %i.done = icmp eq i32 %i.next, %trips
  br i1 %i.done, label %second, label %first
second:
  %j = phi i32 [0, %crowded], [0, %first], [%j.next, %second]
  call void asm sideeffect "", "~{v0},~{v1},~{v2},~{v3},~{v4},~{v5},~{v6},~{v7},~{v8},~{v9},~{v10},~{v11},~{v12},~{v13},~{v14},~{v15}"()
  call void asm sideeffect "", "s"(<8 x i32> %d)
  call void asm sideeffect "", "s"(<8 x i32> %e)
  call void asm sideeffect "", "s"(<8 x i32> %c)
  %j.next = add i32 %j, 1
  %j.done = icmp eq i32 %j.next, %trips
  br i1 %j.done, label %exit, label %second
exit:
  call void asm sideeffect "", "s"(<8 x i32> %c)
  call void asm sideeffect "", "s"(<8 x i32> %b)
  call void asm sideeffect "", "s"(<8 x i32> %e)
  call void asm sideeffect "", "s"(<8 x i32> %d)
  call void asm sideeffect "", "s"(<8 x i32> %a)
  %args = call ptr addrspace(4) @llvm.amdgcn.kernarg.segment.ptr()
  call void asm sideeffect "", "s"(ptr addrspace(4) %args)
  %sum0 = add i32 %kept0, 100
  store i32 %sum0, ptr addrspace(1) %slot
  ret void
}
