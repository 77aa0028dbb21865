; What the host calls in place of the GPU's intrinsics, and of its own library.

define i32 @model.ubfe.i32(i32 %value, i32 %offset, i32 %width) {
  %start = and i32 %offset, 31
  %count = and i32 %width, 31
  %moved = lshr i32 %value, %start
  %limit = shl i32 1, %count
  %mask = sub i32 %limit, 1
  %field = and i32 %moved, %mask
  ret i32 %field
}

define i32 @model.sbfe.i32(i32 %value, i32 %offset, i32 %width) {
  %start = and i32 %offset, 31
  %count = and i32 %width, 31
  %moved = ashr i32 %value, %start
  %field = call i32 @model.ubfe.i32(i32 %moved, i32 0, i32 %count)
  %limit = shl i32 1, %count
  %sign = lshr i32 %limit, 1
  %flipped = xor i32 %field, %sign
  %extended = sub i32 %flipped, %sign
  ret i32 %extended
}

define i32 @model.mul.u24.i32(i32 %left, i32 %right) {
  %x = call i32 @model.ubfe.i32(i32 %left, i32 0, i32 24)
  %y = call i32 @model.ubfe.i32(i32 %right, i32 0, i32 24)
  %product = mul i32 %x, %y
  ret i32 %product
}

define i32 @model.mul.i24.i32(i32 %left, i32 %right) {
  %x = call i32 @model.sbfe.i32(i32 %left, i32 0, i32 24)
  %y = call i32 @model.sbfe.i32(i32 %right, i32 0, i32 24)
  %product = mul i32 %x, %y
  ret i32 %product
}

; Rounds to the nearest even bfloat. Older libraries lack this function.
define bfloat @__truncsfbf2(float %value) {
  %bits = bitcast float %value to i32
  %odd = call i32 @model.ubfe.i32(i32 %bits, i32 16, i32 1)
  %bias = add i32 %odd, 32767
  %rounded = add i32 %bits, %bias
  %quiet = or i32 %bits, 4194304
  %is.nan = fcmp uno float %value, %value
  %chosen = select i1 %is.nan, i32 %quiet, i32 %rounded
  %high = lshr i32 %chosen, 16
  %narrow = trunc i32 %high to i16
  %result = bitcast i16 %narrow to bfloat
  ret bfloat %result
}
