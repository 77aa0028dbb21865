; A function can use a variable in LDS, whichever way it gets its address.

; RUN: %run_everywhere %s | FileCheck --match-full-lines %s

@of_one = internal addrspace(3) global [2 x i32] poison
@also_of_one = internal addrspace(3) global i32 poison
@of_two = internal addrspace(3) global i32 poison
@also_of_two = internal addrspace(3) global [2 x i32] poison

define internal i32 @called_by_one() noinline {
  %x = load i32, ptr addrspace(3) getelementptr (i32, ptr addrspace(3) @of_one, i32 1)
  %y = load i32, ptr addrspace(3) @also_of_one
  %r = sub i32 %x, %y
  ret i32 %r
}

define internal i32 @called_by_two() noinline {
  %x = load i32, ptr addrspace(3) @of_two
  %y = load i32, ptr addrspace(3) getelementptr (i32, ptr addrspace(3) @also_of_two, i32 1)
  %r = sub i32 %x, %y
  ret i32 %r
}

; KERNEL: only --arg=out:u32:1 --arg=u32:50 --arg=u32:8
; CHECK: only: 42
define amdgpu_kernel void @only(ptr addrspace(1) %out, i32 %x, i32 %y) {
  store i32 %x, ptr addrspace(3) getelementptr (i32, ptr addrspace(3) @of_one, i32 1)
  store i32 %y, ptr addrspace(3) @also_of_one
  %r = call i32 @called_by_one()
  store i32 %r, ptr addrspace(1) %out
  ret void
}

; KERNEL: first --arg=out:u32:1 --arg=u32:50 --arg=u32:7
; CHECK: first: 43
define amdgpu_kernel void @first(ptr addrspace(1) %out, i32 %x, i32 %y) {
  store i32 %x, ptr addrspace(3) @of_two
  store i32 %y, ptr addrspace(3) getelementptr (i32, ptr addrspace(3) @also_of_two, i32 1)
  %r = call i32 @called_by_two()
  store i32 %r, ptr addrspace(1) %out
  ret void
}

; KERNEL: second --arg=out:u32:1 --arg=u32:6 --arg=u32:50
; CHECK: second: 44
define amdgpu_kernel void @second(ptr addrspace(1) %out, i32 %x, i32 %y) {
  store i32 %y, ptr addrspace(3) @of_two
  store i32 %x, ptr addrspace(3) getelementptr (i32, ptr addrspace(3) @also_of_two, i32 1)
  %r = call i32 @called_by_two()
  store i32 %r, ptr addrspace(1) %out
  ret void
}
