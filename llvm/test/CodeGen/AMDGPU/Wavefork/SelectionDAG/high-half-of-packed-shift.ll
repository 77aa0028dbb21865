; Two shifted, clamped and packed bytes have the right upper 16 bits.

; RUN: %run_everywhere %s | FileCheck --match-full-lines %s

; GPUS: gfx950|gfx1250

; KERNEL: signed --arg=out:i32:1 --arg=in:i32:20,-8 --arg=i32:2
; CHECK: signed: -507
define amdgpu_kernel void @signed(ptr addrspace(1) %out, ptr addrspace(1) %in, i32 %s) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %p = getelementptr <2 x i32>, ptr addrspace(1) %in, i32 %id
  %v = load <2 x i32>, ptr addrspace(1) %p
  %x = extractelement <2 x i32> %v, i32 0
  %y = extractelement <2 x i32> %v, i32 1
  %n = add i32 %s, %id
  %xs = ashr i32 %x, %n
  %ys = ashr i32 %y, %n
  %x1 = call i32 @llvm.smax.i32(i32 %xs, i32 -128)
  %x2 = call i32 @llvm.smin.i32(i32 %x1, i32 127)
  %y1 = call i32 @llvm.smax.i32(i32 %ys, i32 -128)
  %y2 = call i32 @llvm.smin.i32(i32 %y1, i32 127)
  %lo = and i32 %x2, 255
  %hi = shl i32 %y2, 8
  %r = or i32 %hi, %lo
  store i32 %r, ptr addrspace(1) %out
  ret void
}

; KERNEL: unsigned --arg=out:i32:1 --arg=in:i32:-20,1000000 --arg=i32:2
; CHECK: unsigned: 65280
define amdgpu_kernel void @unsigned(ptr addrspace(1) %out, ptr addrspace(1) %in, i32 %s) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %p = getelementptr <2 x i32>, ptr addrspace(1) %in, i32 %id
  %v = load <2 x i32>, ptr addrspace(1) %p
  %x = extractelement <2 x i32> %v, i32 0
  %y = extractelement <2 x i32> %v, i32 1
  %n = add i32 %s, %id
  %xs = ashr i32 %x, %n
  %ys = ashr i32 %y, %n
  %x1 = call i32 @llvm.smax.i32(i32 %xs, i32 0)
  %lo = call i32 @llvm.smin.i32(i32 %x1, i32 255)
  %y1 = call i32 @llvm.smax.i32(i32 %ys, i32 0)
  %y2 = call i32 @llvm.smin.i32(i32 %y1, i32 255)
  %hi = shl i32 %y2, 8
  %r = or i32 %hi, %lo
  store i32 %r, ptr addrspace(1) %out
  ret void
}
