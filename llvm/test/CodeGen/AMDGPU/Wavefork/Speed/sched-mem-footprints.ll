; RUN: llc -mtriple=amdgcn -mcpu=gfx942 -amdgpu-load-store-vectorizer=0 < %s | FileCheck %s
; RUN: llc -mtriple=amdgcn -mcpu=gfx942 -amdgpu-load-store-vectorizer=0 -global-isel < %s | FileCheck %s

; Among many accesses from one base, a load stays behind the store that overlaps
; it, and is hoisted above the others.

; CHECK-LABEL: overlap:
; CHECK: global_load_dword {{.*}} offset:500
; CHECK: global_store_byte {{.*}} offset:103
; CHECK: global_load_dword {{.*}} offset:100
define i32 @overlap(ptr addrspace(1) %p) {
  %byte = load i8, ptr addrspace(1) %p
  %p103 = getelementptr inbounds i8, ptr addrspace(1) %p, i64 103
  store i8 %byte, ptr addrspace(1) %p103
  %p100 = getelementptr inbounds i8, ptr addrspace(1) %p, i64 100
  %a = load i32, ptr addrspace(1) %p100
  %p200 = getelementptr inbounds i8, ptr addrspace(1) %p, i64 200
  %b = load i32, ptr addrspace(1) %p200
  %p300 = getelementptr inbounds i8, ptr addrspace(1) %p, i64 300
  %c = load i32, ptr addrspace(1) %p300
  %p500 = getelementptr inbounds i8, ptr addrspace(1) %p, i64 500
  %d = load i32, ptr addrspace(1) %p500
  %dc = mul i32 %d, %c
  %dcb = mul i32 %dc, %b
  %all = mul i32 %dcb, %a
  ret i32 %all
}
