; A constant keeps its bits in a cast between elements of which neither size
; divides the other.

; RUN: %run_everywhere %s | FileCheck --match-full-lines %s
; RUN: opt -S -passes=instsimplify %s | FileCheck --check-prefix=IR %s

; KERNEL: stored --arg=out:u32:3
; CHECK: stored: 33554433 196608 1024
define amdgpu_kernel void @stored(ptr addrspace(1) %out) {
  store <4 x i24> <i24 1, i24 2, i24 3, i24 4>, ptr addrspace(1) %out, align 4
  ret void
}

; KERNEL: to_words --arg=out:u32:3
; CHECK: to_words: 33554433 196608 1024
; IR-LABEL: @to_words(
; IR: store <3 x i32> <i32 33554433, i32 196608, i32 1024>
define amdgpu_kernel void @to_words(ptr addrspace(1) %out) {
  %words = bitcast <4 x i24> <i24 1, i24 2, i24 3, i24 4> to <3 x i32>
  store <3 x i32> %words, ptr addrspace(1) %out, align 4
  ret void
}

; KERNEL: from_words --arg=out:u32:4
; CHECK: from_words: 1 2 3 4
; IR-LABEL: @from_words(
; IR: store <4 x i32> <i32 1, i32 2, i32 3, i32 4>
define amdgpu_kernel void @from_words(ptr addrspace(1) %out) {
  %odd = bitcast <3 x i32> <i32 33554433, i32 196608, i32 1024> to <4 x i24>
  %wide = zext <4 x i24> %odd to <4 x i32>
  store <4 x i32> %wide, ptr addrspace(1) %out, align 4
  ret void
}
