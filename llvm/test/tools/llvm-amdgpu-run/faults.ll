; A fault ends the run with a message that names its cause and its PC.

; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx90a -filetype=obj %s -o %t.o
; RUN: ld.lld -shared %t.o -o %t
; DEFINE: %{fails} = not llvm-amdgpu-run %t 2>&1

; RUN: llvm-amdgpu-run %t --kernel=global --arg=out:u32:2 --arg=i32:1
; RUN: %{fails} --kernel=global --arg=out:u32:2 --arg=i32:2 | FileCheck %s --check-prefix=AFTER
; AFTER: error: out-of-bounds write of 4 bytes at offset 8 of argument 1 (8 bytes) at PC 0x{{[0-9a-f]+}} <global+0x{{[0-9a-f]+}}> in group 0,0,0 wave 0: global_store_dword {{.*}}
; AFTER-NEXT: by work-item 0,0,0 of group 0,0,0
; AFTER-NOT: {{.}}
; RUN: %{fails} --kernel=global --arg=out:u32:2 --arg=i32:-1 | FileCheck %s --check-prefix=BEFORE
; BEFORE: error: out-of-bounds write of 4 bytes at offset -4 of argument 1
; RUN: %{fails} --kernel=global --arg=u64:0 --arg=i32:1 | FileCheck %s --check-prefix=NULL
; NULL: error: out-of-bounds write of 4 bytes at address 0x4 at PC
define amdgpu_kernel void @global(ptr addrspace(1) %p, i32 %i) {
  %at = getelementptr i32, ptr addrspace(1) %p, i32 %i
  store i32 1, ptr addrspace(1) %at
  ret void
}

; RUN: %{fails} --kernel=scalar --arg=in:u32:1,2,3 | FileCheck %s --check-prefix=SCALAR
; SCALAR: error: out-of-bounds read of 4 bytes at offset 12 of argument 1 (12 bytes) {{.*}}: s_load_dword
define amdgpu_kernel void @scalar(ptr addrspace(1) %p) {
  %at = getelementptr i32, ptr addrspace(1) %p, i32 3
  %value = load i32, ptr addrspace(1) %at
  store i32 %value, ptr addrspace(1) %p
  ret void
}

; RUN: %{fails} --kernel=lds --arg=i32:4 | FileCheck %s --check-prefix=LDS
; LDS: error: out-of-bounds access of 4 bytes at offset 16 of LDS (16 bytes) at PC
@shared = internal addrspace(3) global [4 x i32] poison
define amdgpu_kernel void @lds(i32 %i) {
  %at = getelementptr i32, ptr addrspace(3) @shared, i32 %i
  store volatile i32 1, ptr addrspace(3) %at
  ret void
}

; RUN: llvm-amdgpu-run %t --kernel=stack --arg=u32:1000
; RUN: %{fails} --kernel=stack --arg=u32:1000 --dynamic-stack=256 | FileCheck %s --check-prefix=STACK
; STACK: error: out-of-bounds access at offset {{[0-9]+}} of scratch ({{[0-9]+}} bytes per lane) at PC
define amdgpu_kernel void @stack(i32 %n) {
  %array = alloca i32, i32 %n, addrspace(5)
  %index = sub i32 %n, 1
  %at = getelementptr i32, ptr addrspace(5) %array, i32 %index
  store volatile i32 1, ptr addrspace(5) %at
  ret void
}

; RUN: %{fails} --kernel=constant | FileCheck %s --check-prefix=CONSTANT
; CONSTANT: error: write to read-only memory at offset {{[0-9]+}} of the code object at PC
@fixed = internal addrspace(1) constant i32 1
define amdgpu_kernel void @constant() {
  store volatile i32 2, ptr addrspace(1) @fixed
  ret void
}

; RUN: %{fails} --kernel=jump --arg=u64:64 | FileCheck %s --check-prefix=JUMP
; JUMP: error: control reaches address 0x40, which is not code, at PC {{.*}}: s_swappc_b64
define amdgpu_kernel void @jump(i64 %address) {
  %function = inttoptr i64 %address to ptr
  call void %function()
  ret void
}

; RUN: %{fails} --kernel=trap | FileCheck %s --check-prefix=TRAP
; TRAP: error: trap 2 at PC 0x{{[0-9a-f]+}} <trap+0x0>
define amdgpu_kernel void @trap() {
  call void @llvm.trap()
  unreachable
}

; RUN: %{fails} --kernel=endless --max-steps=1000 | FileCheck %s --check-prefix=STEPS
; STEPS: error: exceeded the step limit of 1000 instructions (--max-steps) at PC
define amdgpu_kernel void @endless() {
  br label %loop
loop:
  br label %loop
}

; RUN: %{fails} --kernel=halt | FileCheck %s --check-prefix=HALT
; HALT: error: unknown or unsupported instruction at PC {{.*}}: s_sendmsghalt
define amdgpu_kernel void @halt() {
  call void asm sideeffect "s_sendmsghalt sendmsg(MSG_INTERRUPT)", ""()
  ret void
}

; A modifier that is not understood is not ignored.
; RUN: %{fails} --kernel=modifier | FileCheck %s --check-prefix=MODIFIER
; MODIFIER: error: unknown or unsupported instruction at PC {{.*}}: v_pk_add_u16 {{.*}} neg_lo
define amdgpu_kernel void @modifier() {
  call void asm sideeffect "v_pk_add_u16 v0, v1, v2 neg_lo:[1,0]", ""()
  ret void
}

; RUN: %{fails} --kernel=garbage | FileCheck %s --check-prefix=GARBAGE
; GARBAGE: error: unknown or unsupported instruction at PC {{.*}}: .long 0xffffffff
define amdgpu_kernel void @garbage() {
  call void asm sideeffect ".long 0xffffffff", ""()
  ret void
}
