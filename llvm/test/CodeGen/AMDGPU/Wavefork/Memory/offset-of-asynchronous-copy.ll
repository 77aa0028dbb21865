; Asynchronous copies get no offset that is meant for their global address only.

; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1250 -global-isel=0 < %s | FileCheck --implicit-check-not=offset: %s
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1250 -global-isel=1 < %s | FileCheck --implicit-check-not=offset: %s

; CHECK-COUNT-2: global_load_async_to_lds_b32
; CHECK-COUNT-2: global_store_async_from_lds_b32
define void @copies(i32 %low, i32 %high, ptr addrspace(3) %lds) {
  %a.pair = call { i32, i1 } @llvm.uadd.with.overflow.i32(i32 %low, i32 256)
  %a.low = extractvalue { i32, i1 } %a.pair, 0
  %a.carry = extractvalue { i32, i1 } %a.pair, 1
  %a.one = zext i1 %a.carry to i32
  %a.high = add i32 %high, %a.one
  %a.half = insertelement <2 x i32> poison, i32 %a.low, i32 0
  %a.words = insertelement <2 x i32> %a.half, i32 %a.high, i32 1
  %a.bits = bitcast <2 x i32> %a.words to i64
  %a = inttoptr i64 %a.bits to ptr addrspace(1)
  %b.pair = call { i32, i1 } @llvm.uadd.with.overflow.i32(i32 %low, i32 512)
  %b.low = extractvalue { i32, i1 } %b.pair, 0
  %b.carry = extractvalue { i32, i1 } %b.pair, 1
  %b.one = zext i1 %b.carry to i32
  %b.high = add i32 %high, %b.one
  %b.half = insertelement <2 x i32> poison, i32 %b.low, i32 0
  %b.words = insertelement <2 x i32> %b.half, i32 %b.high, i32 1
  %b.bits = bitcast <2 x i32> %b.words to i64
  %b = inttoptr i64 %b.bits to ptr addrspace(1)
  call void @llvm.amdgcn.global.load.async.to.lds.b32(ptr addrspace(1) %a, ptr addrspace(3) %lds, i32 0, i32 0)
  call void @llvm.amdgcn.global.load.async.to.lds.b32(ptr addrspace(1) %b, ptr addrspace(3) %lds, i32 0, i32 0)
  call void @llvm.amdgcn.global.store.async.from.lds.b32(ptr addrspace(1) %a, ptr addrspace(3) %lds, i32 0, i32 0)
  call void @llvm.amdgcn.global.store.async.from.lds.b32(ptr addrspace(1) %b, ptr addrspace(3) %lds, i32 0, i32 0)
  ret void
}
