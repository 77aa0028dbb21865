; A missing feature, overload or operand is named with its intrinsic, in both
; selectors. A call that cannot run is no error.

; DEFINE: %{llc} = not llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -filetype=obj -o %t %s
; DEFINE: %{check} = FileCheck --implicit-check-not=error --implicit-check-not='Stack dump' %s
; RUN: %{llc} -global-isel=0 -verify-machineinstrs 2>&1 | %{check}
; RUN: %{llc} -global-isel=0 -O0 2>&1 | %{check}
; RUN: %{llc} -global-isel=1 2>&1 | %{check}
; RUN: %{llc} -global-isel=1 -O0 2>&1 | %{check}

; CHECK: error: {{.*}} function features {{.*}}: llvm.amdgcn.image.store.1d.f32.i32.v8i32 is not supported on gfx942: it needs the feature image-insts
; CHECK: error: {{.*}} function features {{.*}}: llvm.amdgcn.exp.f32 is not supported on gfx942: it needs export instructions
; CHECK: error: {{.*}} function features {{.*}}: llvm.amdgcn.s.barrier.signal is not supported on gfx942: it needs gfx12 or later
; CHECK: error: {{.*}} function features {{.*}}: llvm.amdgcn.s.cluster.barrier is not supported on gfx942: it needs the feature clusters
define void @features(float %x, i32 %i, <8 x i32> inreg %image) {
  call void @llvm.amdgcn.image.store.1d(float %x, i32 1, i32 %i, <8 x i32> %image, i32 0, i32 0)
  call void @llvm.amdgcn.exp(i32 0, i32 15, float %x, float %x, float %x, float %x, i1 0, i1 0)
  call void @llvm.amdgcn.s.barrier.signal(i32 -1)
  call void @llvm.amdgcn.s.cluster.barrier()
  ret void
}

; Stock LLVM emits the older instruction of the same name.
; CHECK: error: {{.*}}: llvm.amdgcn.interp.inreg.p2 is not supported on gfx900: it needs the interpolation instructions of gfx11 and gfx12
define float @same_name(float %x) "target-cpu"="gfx900" {
  %r = call float @llvm.amdgcn.interp.inreg.p2(float %x, float %x, float %x)
  ret float %r
}

; CHECK: error: {{.*}}: llvm.amdgcn.ballot.i32 is not supported on gfx942: it needs the feature wavefrontsize32
define i32 @wave_size(i1 %c) {
  %r = call i32 @llvm.amdgcn.ballot.i32(i1 %c)
  ret i32 %r
}

; CHECK: error: {{.*}}: llvm.amdgcn.sin.f64 is not supported on gfx942: its overloads are {bf16,f16,f32}
define double @overload(double %x) {
  %r = call double @llvm.amdgcn.sin(double %x)
  ret double %r
}

; Stock LLVM emits a load without a format.
; CHECK: error: {{.*}}: llvm.amdgcn.struct.ptr.buffer.load.format.i8 is not supported on gfx942: there is no instruction for this type
define i8 @format_i8(ptr addrspace(8) inreg %buffer, i32 %i) {
  %r = call i8 @llvm.amdgcn.struct.ptr.buffer.load.format(ptr addrspace(8) %buffer, i32 %i, i32 0, i32 0, i32 0)
  ret i8 %r
}

; CHECK: error: {{.*}}: llvm.amdgcn.exp.i32 is not supported on gfx900: it has no such export target
; CHECK: error: {{.*}}: llvm.amdgcn.update.dpp.i32 is not supported on gfx900: row_xmask needs gfx10 or later
; CHECK: error: {{.*}}: llvm.amdgcn.global.load.lds is not supported on gfx900: this size needs the feature gfx950-insts
define i32 @immediates(i32 %x, ptr addrspace(1) %p, ptr addrspace(3) inreg %lds) "target-cpu"="gfx900" {
  call void @llvm.amdgcn.exp(i32 20, i32 1, i32 %x, i32 %x, i32 %x, i32 %x, i1 1, i1 0)
  %r = call i32 @llvm.amdgcn.update.dpp(i32 %x, i32 %x, i32 353, i32 15, i32 15, i1 0)
  call void @llvm.amdgcn.global.load.lds(ptr addrspace(1) %p, ptr addrspace(3) %lds, i32 16, i32 0, i32 0)
  ret i32 %r
}

; The function's own features decide.
; CHECK: error: {{.*}} function feature_off {{.*}}: llvm.amdgcn.udot4 is not supported on gfx942: it needs the feature dot7-insts
define i32 @feature_off(i32 %x) "target-features"="-dot7-insts" {
  %r = call i32 @llvm.amdgcn.udot4(i32 %x, i32 %x, i32 %x, i1 0)
  ret i32 %r
}

define i32 @feature_on(i32 %x) "target-cpu"="gfx1010" "target-features"="+dot7-insts" {
  %r = call i32 @llvm.amdgcn.udot4(i32 %x, i32 %x, i32 %x, i1 0)
  ret i32 %r
}

@isa_version = internal addrspace(4) constant i32 9402

define void @guarded() {
  %version = load i32, ptr addrspace(4) @isa_version
  %is_gfx12 = icmp sge i32 %version, 12000
  br i1 %is_gfx12, label %gfx12, label %end
gfx12:
  call void @llvm.amdgcn.s.barrier.signal(i32 -1)
  br label %end
end:
  ret void
}

define void @unused(i32 %x) {
  %r = call i32 @llvm.amdgcn.sudot4(i1 0, i32 %x, i1 0, i32 %x, i32 %x, i1 0)
  %s = add i32 %r, 1
  ret void
}
