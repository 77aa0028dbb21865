; A shuffle whose index depends only on the lane needs no ds_bpermute. A lane that
; is not active still gives zero.

; RUN: %run_everywhere %s | FileCheck --match-full-lines %s
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 < %s | FileCheck --check-prefixes=CODE,GFX9 %s
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 < %s | FileCheck --check-prefixes=CODE,GFX11 %s
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -global-isel < %s | FileCheck --check-prefixes=CODE,GFX11 %s

; Each of 32 lanes but lane 1 offers its number plus 100. Lane 0 stores what it got
; from lanes 1, 2, 4, 8, 16, 7 and 3, and lane 21 from 20, 23, 17, 29, 5, 18 and 24.
; KERNEL: patterns --block=32 --arg=out:u32:14
; CHECK: patterns: 0 102 104 108 116 107 103 120 123 117 129 105 118 124

; CODE-LABEL: patterns:
; CODE-NOT: ds_bpermute
; GFX9-DAG: quad_perm:[1,0,3,2]
; GFX9-DAG: row_ror:8
; GFX9-DAG: swizzle(SWAP,4)
; GFX11-DAG: row_xmask:4
; GFX11-DAG: v_permlanex16_b32
; CODE-DAG: row_half_mirror
; CODE-DAG: row_ror:13
; CODE-NOT: ds_bpermute
; CODE: s_endpgm
define amdgpu_kernel void @patterns(ptr addrspace(1) %out) {
entry:
  %low = call i32 @llvm.amdgcn.mbcnt.lo(i32 -1, i32 0)
  %lane = call i32 @llvm.amdgcn.mbcnt.hi(i32 -1, i32 %low)
  %own = shl i32 %lane, 2
  %x = add i32 %lane, 100
  %rests = icmp eq i32 %lane, 1
  br i1 %rests, label %end, label %exchange

exchange:
  %i0 = xor i32 %own, 4
  %i1 = xor i32 %own, 8
  %i2 = xor i32 %own, 16
  %i3 = xor i32 %own, 32
  %i4 = xor i32 %own, 64
  %i5 = xor i32 %own, 28
  %row = and i32 %own, -64
  %next = add i32 %own, 12
  %wrapped = and i32 %next, 63
  %i6 = or i32 %row, %wrapped
  %x0 = call i32 @llvm.amdgcn.ds.bpermute(i32 %i0, i32 %x)
  %x1 = call i32 @llvm.amdgcn.ds.bpermute(i32 %i1, i32 %x)
  %x2 = call i32 @llvm.amdgcn.ds.bpermute(i32 %i2, i32 %x)
  %x3 = call i32 @llvm.amdgcn.ds.bpermute(i32 %i3, i32 %x)
  %x4 = call i32 @llvm.amdgcn.ds.bpermute(i32 %i4, i32 %x)
  %x5 = call i32 @llvm.amdgcn.ds.bpermute(i32 %i5, i32 %x)
  %x6 = call i32 @llvm.amdgcn.ds.bpermute(i32 %i6, i32 %x)
  %rest = urem i32 %lane, 21
  %stores = icmp eq i32 %rest, 0
  br i1 %stores, label %store, label %end

store:
  %v0 = insertelement <7 x i32> poison, i32 %x0, i32 0
  %v1 = insertelement <7 x i32> %v0, i32 %x1, i32 1
  %v2 = insertelement <7 x i32> %v1, i32 %x2, i32 2
  %v3 = insertelement <7 x i32> %v2, i32 %x3, i32 3
  %v4 = insertelement <7 x i32> %v3, i32 %x4, i32 4
  %v5 = insertelement <7 x i32> %v4, i32 %x5, i32 5
  %v6 = insertelement <7 x i32> %v5, i32 %x6, i32 6
  %first = udiv i32 %lane, 3
  %place = getelementptr i32, ptr addrspace(1) %out, i32 %first
  store <7 x i32> %v6, ptr addrspace(1) %place, align 4
  br label %end

end:
  ret void
}

; The count of the active lanes below is not the lane's number.
; CODE-LABEL: among_active:
; CODE: ds_bpermute
define i32 @among_active(i32 %x) {
  %active = call i32 @llvm.amdgcn.ballot.i32(i1 true)
  %rank = call i32 @llvm.amdgcn.mbcnt.lo(i32 %active, i32 0)
  %own = shl i32 %rank, 2
  %index = xor i32 %own, 4
  %result = call i32 @llvm.amdgcn.ds.bpermute(i32 %index, i32 %x)
  ret i32 %result
}
