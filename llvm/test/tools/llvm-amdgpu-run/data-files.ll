; Values come from files as people save them, and mistakes are named.

; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -filetype=obj %s -o %t.o
; RUN: ld.lld -shared %t.o -o %t
; DEFINE: %{run} = llvm-amdgpu-run %t --arg=inout:f32:@%t.txt

; RUN: printf '1,2.5,-3,inf,\n' > %t.txt && %{run} | FileCheck %s
; RUN: printf '\357\273\2771\r\n+2.5E0\r\n\r\n-3\r\nINF\r\n' > %t.txt && %{run} | FileCheck %s
; RUN: printf '1 2.5\n  -3\tInfinity' > %t.txt && %{run} | FileCheck %s
; RUN: printf '"1"; 2.5; -3; inf' > %t.txt && %{run} | FileCheck %s
; RUN: llvm-amdgpu-run %t --arg=inout:bf16:1,2.501,-3,inf | FileCheck %s
; CHECK: {{^}}1 2.5 -3 inf{{$}}

; RUN: printf '1\nweight\n' > %t.txt && not %{run} 2>%t.log
; BAD: error: argument 1: '{{.*}}.txt': line 2: 'weight' is not a value of type f32
; RUN: printf '1,5;2,5' > %t.txt && not %{run} 2>>%t.log
; BAD: line 1: commas are mixed with another separator
; RUN: printf '1,,2' > %t.txt && not %{run} 2>>%t.log
; BAD: line 1: a value is missing between two separators
; RUN: rm %t.txt && not %{run} 2>>%t.log
; BAD: .txt': {{[Nn]}}o such file
; RUN: not llvm-amdgpu-run %t --arg=in:u32:1, 2 2>>%t.log
; BAD: error: unexpected word '2'
; RUN: not llvm-amdgpu-run %t @%t.txt 2>>%t.log
; BAD: error: cannot read the options in '{{.*}}.txt'
; RUN: FileCheck %s --check-prefix=BAD --input-file=%t.log

define amdgpu_kernel void @k(ptr addrspace(1) %p) {
  ret void
}
