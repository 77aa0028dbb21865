; On gfx1250, a write of the rounding mode also changes the VGPR banks. Here it
; comes while more than 256 VGPRs are live. See ../vgpr-banks.md.

define amdgpu_kernel void @rounded(ptr addrspace(1) %data, i32 %mode) #0 {
  %lane = call i32 @llvm.amdgcn.workitem.id.x() strictfp
  %row = getelementptr <512 x float>, ptr addrspace(1) %data, i32 %lane
  %x = load volatile <512 x float>, ptr addrspace(1) %row
  call void @llvm.set.rounding(i32 %mode) strictfp
  %y = call <512 x float> @llvm.experimental.constrained.fmul(
      <512 x float> %x, <512 x float> %x,
      metadata !"round.dynamic", metadata !"fpexcept.strict") strictfp
  store volatile <512 x float> %y, ptr addrspace(1) %row
  ret void
}

attributes #0 = { strictfp "amdgpu-flat-work-group-size"="1,32" }
