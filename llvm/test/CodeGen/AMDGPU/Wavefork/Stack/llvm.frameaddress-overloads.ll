; The flat overload keeps the inputs that its cast needs. No other overload can
; address the stack.

; RUN: split-file %s %t
; RUN: opt -S -mtriple=amdgcn-amd-amdhsa -mcpu=gfx803 -passes=amdgpu-attributor %t/flat.ll -o %t/attributed.ll
; RUN: FileCheck --check-prefix=ATTRS --input-file=%t/attributed.ll %s \
; RUN:   --implicit-check-not=amdgpu-no-flat-scratch-init --implicit-check-not=amdgpu-no-implicitarg-ptr
; RUN: llc -global-isel=0 -mcpu=gfx803 < %t/attributed.ll | FileCheck %s
; RUN: llc -global-isel=1 -mcpu=gfx803 < %t/attributed.ll | FileCheck %s
; RUN: not llc -global-isel=0 -mtriple=amdgcn -mcpu=gfx900 -filetype=null %t/global.ll 2>&1 | FileCheck --check-prefix=ERR %s
; RUN: not llc -global-isel=1 -mtriple=amdgcn -mcpu=gfx900 -filetype=null %t/global.ll 2>&1 | FileCheck --check-prefix=ERR %s

;--- flat.ll
; ATTRS: "amdgpu-no-workitem-id-x"
; CHECK-DAG: s_lshr_b32 s{{[0-9]+}}, s33, 6
; CHECK-DAG: s_load_dword s{{[0-9]+}}, s[{{[0-9:]+}}], 0x{{c0|0}}
define ptr @flat() {
  %fp = call ptr @llvm.frameaddress.p0(i32 0)
  ret ptr %fp
}

;--- global.ll
; ERR: error: {{.*}}in function global {{.*}}: llvm.frameaddress.p1 is not supported: only a private or flat pointer can address the stack
define ptr addrspace(1) @global() {
  %fp = call ptr addrspace(1) @llvm.frameaddress.p1(i32 0)
  ret ptr addrspace(1) %fp
}
