; An instruction that reads other lanes stays before the divergent branch that
; holds the only use of its result.
; RUN: split-file %s %t
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -global-isel=0 < %t/gfx1100.ll | FileCheck %t/gfx1100.ll
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -global-isel=1 < %t/gfx1100.ll | FileCheck %t/gfx1100.ll
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1250 -global-isel=0 < %t/gfx1250.ll | FileCheck %t/gfx1250.ll
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1250 -global-isel=1 < %t/gfx1250.ll | FileCheck %t/gfx1250.ll
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx950 -global-isel=0 < %t/gfx950.ll | FileCheck %t/gfx950.ll
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx950 -global-isel=1 < %t/gfx950.ll | FileCheck %t/gfx950.ll

;--- gfx1100.ll
; CHECK-LABEL: {{^}}wmma:
; CHECK: v_wmma_i32
; CHECK: {{s_and_saveexec|v_cmpx}}
define void @wmma(ptr addrspace(1) %out, i32 %x, <8 x i32> %a) {
  %r = call <8 x i32> @llvm.amdgcn.wmma.i32.16x16x16.iu4(i1 0, <2 x i32> splat (i32 1), i1 0, <2 x i32> splat (i32 1), <8 x i32> %a, i1 0)
  %c = icmp ult i32 %x, 4
  br i1 %c, label %then, label %end
then:
  store <8 x i32> %r, ptr addrspace(1) %out
  br label %end
end:
  ret void
}

; CHECK-LABEL: {{^}}swap_halves:
; CHECK: v_permlane64
; CHECK: {{s_and_saveexec|v_cmpx}}
define void @swap_halves(ptr addrspace(1) %out, i32 %x) {
  %r = call i32 @llvm.amdgcn.permlane64(i32 %x)
  %c = icmp ult i32 %x, 4
  br i1 %c, label %then, label %end
then:
  store i32 %r, ptr addrspace(1) %out
  br label %end
end:
  ret void
}

;--- gfx1250.ll
; CHECK-LABEL: {{^}}variable:
; CHECK: v_permlanex16_var
; CHECK: {{s_and_saveexec|v_cmpx}}
define void @variable(ptr addrspace(1) %out, i32 %x) {
  %r = call i32 @llvm.amdgcn.permlanex16.var(i32 %x, i32 %x, i32 %x, i1 0, i1 0)
  %c = icmp ult i32 %x, 4
  br i1 %c, label %then, label %end
then:
  store i32 %r, ptr addrspace(1) %out
  br label %end
end:
  ret void
}

; CHECK-LABEL: {{^}}butterfly:
; CHECK: v_permlane_xor
; CHECK: {{s_and_saveexec|v_cmpx}}
define void @butterfly(ptr addrspace(1) %out, i32 %x) {
  %r = call i32 @llvm.amdgcn.permlane.xor(i32 %x, i32 16, i32 32)
  %c = icmp ult i32 %x, 4
  br i1 %c, label %then, label %end
then:
  store i32 %r, ptr addrspace(1) %out
  br label %end
end:
  ret void
}

;--- gfx950.ll
; CHECK-LABEL: {{^}}scaled:
; CHECK: v_mfma_scale
; CHECK: {{s_and_saveexec|v_cmpx}}
define void @scaled(ptr addrspace(1) %out, i32 %x, <8 x i32> %a) {
  %r = call <4 x float> @llvm.amdgcn.mfma.scale.f32.16x16x128.f8f6f4(<8 x i32> %a, <8 x i32> %a, <4 x float> zeroinitializer, i32 0, i32 0, i32 0, i32 %x, i32 0, i32 %x)
  %c = icmp ult i32 %x, 4
  br i1 %c, label %then, label %end
then:
  store <4 x float> %r, ptr addrspace(1) %out
  br label %end
end:
  ret void
}
