; A wave's first vector memory instruction must be outside a clause.

; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1250 %s -o %t.s
; RUN: awk '/^\t(global|flat|buffer|scratch)_/{exit last=="s_clause"} /^\t[a-z]/{last=$1}' %t.s
; RUN: llc -global-isel -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1250 %s -o %t.s
; RUN: awk '/^\t(global|flat|buffer|scratch)_/{exit last=="s_clause"} /^\t[a-z]/{last=$1}' %t.s


define amdgpu_kernel void @k(ptr addrspace(1) %a, ptr addrspace(1) %b, ptr addrspace(1) %out) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %p = getelementptr i32, ptr addrspace(1) %a, i32 %id
  %q = getelementptr i32, ptr addrspace(1) %b, i32 %id
  %x = load i32, ptr addrspace(1) %p
  %y = load i32, ptr addrspace(1) %q
  %s = add i32 %x, %y
  store i32 %s, ptr addrspace(1) %out
  ret void
}
