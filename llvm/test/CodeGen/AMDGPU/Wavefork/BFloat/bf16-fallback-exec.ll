; Functions that fall back for bf16 and those that do not can call each other.
; The fallback gets loops in LCSSA form even where GlobalISel does not.

; RUN: %run_everywhere %s | FileCheck --match-full-lines %s
; RUN: llc -global-isel -new-reg-bank-select -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1030 -O0 -amdgpu-tuning=0 -stop-before=irtranslator < %s | FileCheck --check-prefix=LCSSA %s

define internal <2 x bfloat> @with_one(bfloat %x) noinline norecurse nounwind {
  %r = insertelement <2 x bfloat> splat (bfloat 1.0), bfloat %x, i32 0
  ret <2 x bfloat> %r
}

define internal float @double_and_add_one(float %x) noinline norecurse nounwind {
  %b = fptrunc float %x to bfloat
  %twice = fadd bfloat %b, %b
  %v = call <2 x bfloat> @with_one(bfloat %twice)
  %w = fpext <2 x bfloat> %v to <2 x float>
  %r = call float @llvm.vector.reduce.fadd(float 0.0, <2 x float> %w)
  ret float %r
}

; KERNEL: calls --arg=out:f32:1 --arg=f32:20
; CHECK: calls: 41
define amdgpu_kernel void @calls(ptr addrspace(1) %out, float %x) {
  %r = call float @double_and_add_one(float %x)
  store float %r, ptr addrspace(1) %out
  ret void
}

; KERNEL: loop --block=3 --arg=out:u16:3
; CHECK: loop: 16256 16384 16448
; LCSSA: %next.lcssa = phi
define amdgpu_kernel void @loop(ptr addrspace(1) %out) {
entry:
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %p = getelementptr bfloat, ptr addrspace(1) %out, i32 %id
  br label %head
head:
  %i = phi i32 [ 0, %entry ], [ %next, %head ]
  store volatile i16 0, ptr addrspace(1) %p
  %next = add i32 %i, 1
  %leave = icmp ugt i32 %next, %id
  br i1 %leave, label %end, label %head
end:
  %r = uitofp i32 %next to bfloat
  store bfloat %r, ptr addrspace(1) %p
  ret void
}
