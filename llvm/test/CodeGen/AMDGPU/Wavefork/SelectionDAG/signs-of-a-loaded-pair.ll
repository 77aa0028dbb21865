; Changes to the signs of a pair of words fold into selects, wherever the pair
; comes from.

; RUN: %run_everywhere %s | FileCheck --match-full-lines %s

; KERNEL: flip --arg=out:u32:2 --arg=in:u32:1,2147483651
; CHECK: flip: 2147483649 3
define amdgpu_kernel void @flip(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %at = getelementptr <2 x i32>, ptr addrspace(1) %in, i32 %id
  %pair = load <2 x i32>, ptr addrspace(1) %at, !noundef !{}
  %changed = xor <2 x i32> %pair, splat (i32 -2147483648)
  %odd = trunc <2 x i32> %pair to <2 x i1>
  %first = shufflevector <2 x i1> %odd, <2 x i1> poison, <2 x i32> zeroinitializer
  %r = select <2 x i1> %first, <2 x i32> %changed, <2 x i32> zeroinitializer
  store <2 x i32> %r, ptr addrspace(1) %out
  ret void
}

; KERNEL: clear --arg=out:u32:2 --arg=in:u32:1,2147483651
; CHECK: clear: 1 3
define amdgpu_kernel void @clear(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %at = getelementptr <2 x i32>, ptr addrspace(1) %in, i32 %id
  %pair = load <2 x i32>, ptr addrspace(1) %at, !noundef !{}
  %changed = and <2 x i32> %pair, splat (i32 2147483647)
  %odd = trunc <2 x i32> %pair to <2 x i1>
  %r = select <2 x i1> %odd, <2 x i32> %changed, <2 x i32> zeroinitializer
  store <2 x i32> %r, ptr addrspace(1) %out
  ret void
}
