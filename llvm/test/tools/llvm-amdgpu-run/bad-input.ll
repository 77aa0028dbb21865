; Wrong arguments and malformed files are named, and nothing runs.

; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -filetype=obj %s -o %t.o
; RUN: ld.lld -shared %t.o --defsym=elsewhere=0 -o %t
; DEFINE: %{fails} = not llvm-amdgpu-run --kernel=k 2>> %t.log
; RUN: rm -f %t.log

; RUN: %{fails} %t.missing
; CHECK: error: '{{.*}}.missing': {{[Nn]}}o such file or directory
; RUN: %{fails} %s
; CHECK-NEXT: error: '{{.*}}': not an ELF file or an offload bundle
; RUN: %{fails} %t.o
; CHECK-NEXT: error: '{{.*}}': not a linked code object; link it with 'ld.lld -shared'
; RUN: head -c 1000 %t > %t.short && %{fails} %t.short
; CHECK-NEXT: error: '{{.*}}.short': section header table goes past the end of the file
; RUN: ld.lld -shared %t.o -o %t.open && %{fails} %t.open
; CHECK-NEXT: error: '{{.*}}': undefined symbol 'elsewhere'
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx803 -filetype=obj %s -o %t.old.o
; RUN: ld.lld -shared %t.old.o --defsym=elsewhere=0 -o %t.old && %{fails} %t.old
; CHECK-NEXT: error: unsupported GPU gfx803; only gfx9 to gfx12 are supported
; RUN: %{fails} %t --kernel=other
; CHECK-NEXT: error: no kernel 'other'; the code object has k

; RUN: %{fails} %t --arg=out:u32:1
; CHECK-NEXT: error: kernel 'k' takes 2 arguments, but 1 were given
; RUN: %{fails} %t --arg=u32:1 --arg=u32:1
; CHECK-NEXT: error: argument 1 of kernel 'k' is a pointer; give a buffer, or u64:0
; RUN: %{fails} %t --arg=out:u32:1 --arg=out:u32:1
; CHECK-NEXT: error: argument 2 of kernel 'k' is a value, not a pointer
; RUN: %{fails} %t --arg=out:u32:1 --arg=u64:1
; CHECK-NEXT: error: argument 2 of kernel 'k' has 4 bytes, but 8 were given
; RUN: %{fails} %t --arg=out:u24:1
; CHECK-NEXT: error: argument 1: unknown type 'u24'; use u8 to u64, i8 to i64, f16, bf16, f32 or f64
; RUN: %{fails} %t --arg=in:i8:1,128
; CHECK-NEXT: error: argument 1: '128' is not a value of type i8
; RUN: %{fails} %t --arg=u32:-1
; CHECK-NEXT: error: argument 1: '-1' is not a value of type u32
; RUN: %{fails} %t --arg=f16:1e9
; CHECK-NEXT: error: argument 1: '1e9' is not a value of type f16
; RUN: %{fails} %t --arg=out:u32:99999999999
; CHECK-NEXT: error: argument 1: '99999999999' is not a count from 0 to 268435456
; RUN: %{fails} %t --grid=2,0
; CHECK-NEXT: error: --grid takes one to three positive numbers, not '2,0'
; RUN: %{fails} %t --block=5,13
; CHECK-NEXT: error: the block has 65 work-items, but kernel 'k' allows at most 64

; RUN: FileCheck %s --input-file=%t.log

@elsewhere = external addrspace(1) global i32

define amdgpu_kernel void @k(ptr addrspace(1) %out, i32 %n) "amdgpu-flat-work-group-size"="1,64" {
  store i32 %n, ptr addrspace(1) @elsewhere
  ret void
}
