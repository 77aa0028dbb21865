"""Short expressions on special values, each with a result of its own.

In a long function, a wrong sign of zero or a wrong NaN is soon overwritten or absorbed.
Here every operation is as likely as any other, and little comes after it.
"""

from random import Random

from . import function
from .datatypes import F16, F32, F64, FLOATS, INTEGERS, Type
from .operations import operations
from .scope import Operands, Scope, bits_of

PRELUDE = """\
#define SPECIAL(F)                                                             \\
  static const F special_##F[16] __attribute__((aligned(16))) = {              \\
      0.0, 0.5, -0.0, 0.25, __builtin_nan(""), 1, -1, 2.5, 0.1, -0.3,          \\
      __builtin_inf(), 255, -3, 1e-7, 0.75, -__builtin_inf()};
SPECIAL(f16)
SPECIAL(f32)
SPECIAL(f64)
"""

_RESULTS = 6


class _SpecialScope(Scope):
    """Its floats run through the special values from lane to lane."""

    def load(self, type_: Type) -> str:
        if not type_.is_float or self.chance(0.25):
            return super().load(type_)
        rng = self.rng
        place = f"((lane >> {rng.choice((0, 0, 1, 2))}) + {rng.randrange(16)})"
        if self.chance(0.4):
            pairs = f"((const {type_}x2 *)special_{type_})"
            return f"{pairs}[{place} % 8].{rng.choice('xy')}"
        return f"special_{type_}[{place} % 16]"


def _near_identity(x: Operands) -> str:
    """An operation with a constant that makes it almost a copy or a negation."""
    rng = x.rng
    operator = rng.choice("+--*/")
    size = "0.0" if operator in "+-" else "1.0"
    pair = [x.type.cast(rng.choice(("", "-")) + size), x.any()]
    rng.shuffle(pair)
    inner = x.type.cast(f" {operator} ".join(pair))
    return f"{inner} {rng.choice('+-**')} {x.any()}"


def _signed_bits(x: Operands) -> str:
    """The bits of a float whose sign was changed, as an integer that is converted."""
    rng, source = x.rng, x.rng.choice((F16, F32, F32, F64))
    sign = rng.choice(("-", "__builtin_elementwise_abs", "-__builtin_elementwise_abs"))
    value = f"{sign}(number_{source}({x.scope.expression(source, x.depth)}))"
    whole = rng.choice((source.signed, source.unsigned))
    bits = whole.cast(f"{source.unsigned}_of_{source}({value})")
    return x.scope.convert(bits, whole, x.type)


def _result(rng: Random, seed: int) -> list[str]:
    integer, floating = operations(seed, builtins=False)
    floating += (_near_identity, _signed_bits) * 2
    scope = _SpecialScope(rng, integer, floating)
    type_ = rng.choice(FLOATS if scope.chance(0.5) else (*INTEGERS, *INTEGERS[4:]))
    operation = rng.choice(floating if type_.is_float else integer)
    with scope.block():
        value = type_.cast(operation(Operands(scope, type_, rng.choice((0, 0, 0, 1)))))
        scope.lines.append(f"hash = hash * 31 + {bits_of(value, type_)};")
    return scope.lines


def generate(seed: int, name: str) -> str:
    rng = Random(seed)
    lines = [line for _ in range(_RESULTS) for line in _result(rng, seed)]
    return function.wrap(name, ["u64 hash = 0;", *lines, "out[0] = hash;"])
