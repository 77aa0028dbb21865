; Without tuning, GlobalISel compiles the first function, but not the second.
; See ../globalisel.md.

define bfloat @choose(i1 %first, bfloat %a, bfloat %b) {
  %chosen = select i1 %first, bfloat %a, bfloat %b
  ret bfloat %chosen
}

define bfloat @add(bfloat %a, bfloat %b) {
  %sum = fadd bfloat %a, %b
  ret bfloat %sum
}
