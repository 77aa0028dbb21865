"""Productions for the integer shapes that become one instruction."""

from .builder import I32, Type, Value, constant
from .integers import only_integers
from .scope import Scope


@only_integers
def order(scope: Scope, type_: Type) -> Value:
    """A comparison with three results, or the distance between two values."""
    code, letter = scope.code, scope.rng.choice("us")
    if scope.chance(0.5):
        compared = type_.integer(scope.rng.choice((8, 16, 32, 64)))
        callee = f"@llvm.{letter}cmp.{type_.suffix}.{compared.suffix}"
        return code.call(type_, callee, scope.value(compared), scope.operand(compared))
    x, y = scope.value(type_), scope.operand(type_)
    high, low = (code.intrinsic(letter + name, x, y) for name in ("max", "min"))
    return code.binary("add", code.binary("sub", high, low), scope.operand(type_))


@only_integers
def narrow_with_saturation(scope: Scope, type_: Type) -> Value | None:
    if type_.bits not in (8, 16, 32):
        return None
    code = scope.code
    value = scope.value(type_.integer(scope.rng.choice((2 * type_.bits, 64))))
    low = scope.rng.choice((0, -1 << type_.bits - 1))
    steps = [("smax", low), ("smin", low + (1 << type_.bits) - 1)]
    for name, bound in scope.rng.sample(steps, 2):
        value = code.intrinsic(name, value, constant(value.type, bound))
    return code.resize(value, type_.bits)


@only_integers
def shift_far(scope: Scope, type_: Type) -> Value | None:
    """A shift that saturates, or whose amount is known to be in the upper half."""
    if type_.bits not in (16, 32, 64):
        return None
    code, value, half = scope.code, scope.value(type_), type_.bits // 2
    amount = scope.below(half, type_)
    if scope.chance(0.3):
        return code.intrinsic(scope.rng.choice(("sshl.sat", "ushl.sat")), value, amount)
    opcode = scope.rng.choice(("shl", "lshr", "ashr"))
    return code.binary(opcode, value, code.binary("or", amount, half))


@only_integers
def fixed_point(scope: Scope, type_: Type) -> Value | None:
    """A product with a scale, or one without carries."""
    if type_.size > 128 or type_.bits > 64:
        return None
    code, letter = scope.code, scope.rng.choice("us")
    x, y = scope.value(type_), scope.operand(type_)
    if type_.size <= 32 and scope.chance(0.2):
        return code.intrinsic("clmul", x, y)
    # The rounding is open, so the low bits of the product are zeros.
    scale = scope.rng.randrange(type_.bits)
    x = code.binary("shl", x, scale)
    return code.intrinsic(f"{letter}mul.fix.sat", x, y, f"i32 {scale}")


def gpu_intrinsic(scope: Scope, type_: Type) -> Value | None:
    """Bit fields and 24-bit products; models.ll has them for the host."""
    if type_ != I32:
        return None
    name = scope.rng.choice(("ubfe", "sbfe", "mul.u24", "mul.i24"))
    value = scope.value(I32)
    if scope.chance(0.5):
        # Folds ask how many of its high bits are zeros, or copies of the sign.
        shift = scope.rng.choice(("ashr", "ashr", "lshr"))
        value = scope.code.binary(shift, value, scope.rng.choice((8, 16, 24, 31)))
    if name.startswith("mul"):
        return scope.code.intrinsic(f"amdgcn.{name}", value, scope.operand(I32))
    offset, width = (
        constant(I32, scope.rng.choice(usual)) if scope.chance(0.6) else scope.below(32)
        for usual in ((0, 0, 8, 16, 24), (1, 8, 16, 24))
    )
    return scope.code.intrinsic(f"amdgcn.{name}", value, offset, width)


PRODUCTIONS = (
    order,
    narrow_with_saturation,
    shift_far,
    fixed_point,
    *[gpu_intrinsic] * 3,
)
