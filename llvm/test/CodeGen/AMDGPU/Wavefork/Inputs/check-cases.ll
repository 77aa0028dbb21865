; Goes before a test that defines @cases. Each work-item calls the function of
; one case, and stores 1 if it returns the expected result.

; The function, its two arguments, and the expected result.
%case = type { ptr, i128, i128, i128 }

define amdgpu_kernel void @check(ptr addrspace(1) %out) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %address = getelementptr %case, ptr addrspace(4) @cases, i32 %id
  %case = load %case, ptr addrspace(4) %address
  %function = extractvalue %case %case, 0
  %x = extractvalue %case %case, 1
  %y = extractvalue %case %case, 2
  %expected = extractvalue %case %case, 3
  %result = call i128 %function(i128 %x, i128 %y)
  %is.right = icmp eq i128 %result, %expected
  %flag = zext i1 %is.right to i32
  %slot = getelementptr i32, ptr addrspace(1) %out, i32 %id
  store i32 %flag, ptr addrspace(1) %slot
  ret void
}

