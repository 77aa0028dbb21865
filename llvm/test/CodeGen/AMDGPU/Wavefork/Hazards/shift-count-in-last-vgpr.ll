; A 64-bit shift must not take its count from the last VGPR that the wave owns.

; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx90a %s -o %t.s
; RUN: awk '/v_(lshl|lshr|ashr)rev_.64/{gsub(/[v,]/,"",$3);c=$3} /amdhsa_next_free_vgpr/{n=$2} \
; RUN:   END{print "count in v" c ",",n,"VGPRs";exit c%%8==7&&c+1==n}' %t.s
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 %s -o %t.s
; RUN: awk '/v_(lshl|lshr|ashr)rev_.64/{gsub(/[v,]/,"",$3);c=$3} /amdhsa_next_free_vgpr/{n=$2} \
; RUN:   END{print "count in v" c ",",n,"VGPRs";exit c%%8==7&&c+1==n}' %t.s
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx950 %s -o %t.s
; RUN: awk '/v_(lshl|lshr|ashr)rev_.64/{gsub(/[v,]/,"",$3);c=$3} /amdhsa_next_free_vgpr/{n=$2} \
; RUN:   END{print "count in v" c ",",n,"VGPRs";exit c%%8==7&&c+1==n}' %t.s
; RUN: llc -global-isel -mtriple=amdgcn-amd-amdhsa -mcpu=gfx90a %s -o %t.s
; RUN: awk '/v_(lshl|lshr|ashr)rev_.64/{gsub(/[v,]/,"",$3);c=$3} /amdhsa_next_free_vgpr/{n=$2} \
; RUN:   END{print "count in v" c ",",n,"VGPRs";exit c%%8==7&&c+1==n}' %t.s
; RUN: llc -global-isel -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 %s -o %t.s
; RUN: awk '/v_(lshl|lshr|ashr)rev_.64/{gsub(/[v,]/,"",$3);c=$3} /amdhsa_next_free_vgpr/{n=$2} \
; RUN:   END{print "count in v" c ",",n,"VGPRs";exit c%%8==7&&c+1==n}' %t.s
; RUN: llc -global-isel -mtriple=amdgcn-amd-amdhsa -mcpu=gfx950 %s -o %t.s
; RUN: awk '/v_(lshl|lshr|ashr)rev_.64/{gsub(/[v,]/,"",$3);c=$3} /amdhsa_next_free_vgpr/{n=$2} \
; RUN:   END{print "count in v" c ",",n,"VGPRs";exit c%%8==7&&c+1==n}' %t.s


define amdgpu_kernel void @k(ptr addrspace(1) %out, i64 %x) {
  %n = call i32 asm "v_mov_b32 $0, 5", "={v7}"()
  %w = zext i32 %n to i64
  %s = shl i64 %x, %w
  store i64 %s, ptr addrspace(1) %out
  ret void
}
