; With XNACK a run of loads is replayed from its start, so none of them may
; overwrite an address of the run, however long it is.

; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx90a -mattr=+xnack %s -o %t.s
; RUN: awk '/^\tglobal_load/{gsub(/[^0-9:,]/,"",$2);gsub(/[^0-9:,]/,"",$3); if(($2+0) in read){print;exit 1} \
; RUN:   read[$3+0];read[$3+1];next} /^\t[a-z]/{delete read}' %t.s
; RUN: llc -global-isel -mtriple=amdgcn-amd-amdhsa -mcpu=gfx90a -mattr=+xnack %s -o %t.s
; RUN: awk '/^\tglobal_load/{gsub(/[^0-9:,]/,"",$2);gsub(/[^0-9:,]/,"",$3); if(($2+0) in read){print;exit 1} \
; RUN:   read[$3+0];read[$3+1];next} /^\t[a-z]/{delete read}' %t.s


define i32 @f(ptr addrspace(1) %p, ptr addrspace(1) %q) {
  %v0 = load i32, ptr addrspace(1) %p
  %g1 = getelementptr i32, ptr addrspace(1) %q, i32 16
  %v1 = load i32, ptr addrspace(1) %g1
  %g2 = getelementptr i32, ptr addrspace(1) %q, i32 32
  %v2 = load i32, ptr addrspace(1) %g2
  %g3 = getelementptr i32, ptr addrspace(1) %q, i32 48
  %v3 = load i32, ptr addrspace(1) %g3
  %g4 = getelementptr i32, ptr addrspace(1) %q, i32 64
  %v4 = load i32, ptr addrspace(1) %g4
  %g5 = getelementptr i32, ptr addrspace(1) %q, i32 80
  %v5 = load i32, ptr addrspace(1) %g5
  %g6 = getelementptr i32, ptr addrspace(1) %q, i32 96
  %v6 = load i32, ptr addrspace(1) %g6
  %g7 = getelementptr i32, ptr addrspace(1) %q, i32 112
  %v7 = load i32, ptr addrspace(1) %g7
  %g8 = getelementptr i32, ptr addrspace(1) %q, i32 128
  %v8 = load i32, ptr addrspace(1) %g8
  %g9 = getelementptr i32, ptr addrspace(1) %q, i32 144
  %v9 = load i32, ptr addrspace(1) %g9
  %g10 = getelementptr i32, ptr addrspace(1) %q, i32 160
  %v10 = load i32, ptr addrspace(1) %g10
  %g11 = getelementptr i32, ptr addrspace(1) %q, i32 176
  %v11 = load i32, ptr addrspace(1) %g11
  %g12 = getelementptr i32, ptr addrspace(1) %q, i32 192
  %v12 = load i32, ptr addrspace(1) %g12
  %g13 = getelementptr i32, ptr addrspace(1) %q, i32 208
  %v13 = load i32, ptr addrspace(1) %g13
  %g14 = getelementptr i32, ptr addrspace(1) %q, i32 224
  %v14 = load i32, ptr addrspace(1) %g14
  %g15 = getelementptr i32, ptr addrspace(1) %q, i32 240
  %v15 = load i32, ptr addrspace(1) %g15
  %g16 = getelementptr i32, ptr addrspace(1) %q, i32 256
  %v16 = load i32, ptr addrspace(1) %g16
  %g17 = getelementptr i32, ptr addrspace(1) %q, i32 272
  %v17 = load i32, ptr addrspace(1) %g17
  call void @llvm.amdgcn.sched.barrier(i32 0)
  %s1 = xor i32 %v0, %v1
  %s2 = xor i32 %s1, %v2
  %s3 = xor i32 %s2, %v3
  %s4 = xor i32 %s3, %v4
  %s5 = xor i32 %s4, %v5
  %s6 = xor i32 %s5, %v6
  %s7 = xor i32 %s6, %v7
  %s8 = xor i32 %s7, %v8
  %s9 = xor i32 %s8, %v9
  %s10 = xor i32 %s9, %v10
  %s11 = xor i32 %s10, %v11
  %s12 = xor i32 %s11, %v12
  %s13 = xor i32 %s12, %v13
  %s14 = xor i32 %s13, %v14
  %s15 = xor i32 %s14, %v15
  %s16 = xor i32 %s15, %v16
  %s17 = xor i32 %s16, %v17
  ret i32 %s17
}
