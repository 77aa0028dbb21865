"""Library calls that the compiler can fold, beside the same calls made at run time."""

from random import Random

from . import function, layout

_FLOATS = (
    "0.0f -0.0f 1.0f -1.0f 0.5f -0.5f 2.0f -2.0f 3.0f -3.0f 4.0f 10.0f 12.0f 0.25f 2.5f"
    " -2.5f 2.718281828f INFINITY -INFINITY QUIET_NAN"
).split()
_INTEGERS = "0 1 -1 2 -2 3 -3 4 12 13".split()
_UNARY = (
    "acos acosh acospi asin asinh asinpi atan atanh atanpi cbrt ceil cos cosh cospi erf"
    " erfc exp exp2 exp10 expm1 fabs floor log log2 log10 rint round rsqrt sin sinh"
    " sinpi sqrt tan tanh tanpi tgamma trunc"
).split()
# The types of the arguments: f for a float, and i for an integer.
_CALLS = {
    **dict.fromkeys(_UNARY, "f"),
    **dict.fromkeys(("pow", "powr", "fmod", "hypot"), "ff"),
    **dict.fromkeys(("pown", "rootn", "ldexp"), "fi"),
    "fma": "fff",
}
# A power becomes a root only in a program that calls that root too.
_MOST_FOLDED = ("pow", "pow", "powr", "pown", "rootn", "sqrt", "rsqrt")
_EXPONENTS = "0.0f 0.5f -0.5f 1.0f -1.0f 2.0f".split()

PRELUDE = f"""\
// OpenCL's own NAN is no constant expression.
#define QUIET_NAN __builtin_nanf("")
static constant f32 special[] = {{{", ".join(_FLOATS)}}};

// Both are approximations, so they may differ in their last bits.
INLINE int alike(f32 a, f32 b) {{
  if (isnan(a) || isnan(b))
    return isnan(a) && isnan(b);
  if (isinf(a) || isinf(b))
    return a == b;
  return a == 0 && b == 0 ? signbit(a) == signbit(b)
                          : fabs(a - b) <= 4e-6f * fabs(a) + 1e-37f;
}}
"""


def _comparison(rng: Random) -> str:
    name = rng.choice(_MOST_FOLDED if rng.random() < 0.5 else list(_CALLS))
    zero = f"(u32)in[{layout.ZERO_INPUT}]"
    known, hidden = [], []
    for place, kind in enumerate(_CALLS[name]):
        value = rng.choice(_FLOATS if kind == "f" else _INTEGERS)
        if kind == "f" and place == 0 and rng.random() < 0.4:
            value = f"special[lane % {len(_FLOATS)}]"
        elif kind == "f" and place == 1 and rng.random() < 0.5:
            value = rng.choice(_EXPONENTS)
        if kind == "f":
            hidden.append(f"f32_of_u32(opaque(u32_of_f32({value}), {zero}))")
        else:
            hidden.append(f"(i32)opaque({value}, {zero})")
        known.append(value if rng.random() < 0.65 else hidden[-1])
    return f"alike({name}({', '.join(known)}), {name}({', '.join(hidden)}))"


def generate(seed: int, name: str) -> str:
    """The result has a bit for each pair that differs, and so should be 0."""
    rng = Random(seed)
    lines = [f"differ |= !{_comparison(rng)} << {bit};" for bit in range(3)]
    return function.wrap(name, ["u32 differ = 0;", *lines, "out[0] = differ;"])
