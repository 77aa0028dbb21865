"""Productions for the floating-point operations that have one right result."""

from . import numbers
from .builder import Type, Value, constant
from .scope import BFLOATS, FLOATS, Scope

PREDICATES = "oeq one olt ole ogt oge ord ueq une ult ule ugt uge uno".split()


def arithmetic(scope: Scope, type_: Type) -> Value | None:
    if not type_.is_float:
        return None
    opcode = scope.rng.choice(("fadd", "fsub", "fmul", "fmul", "fdiv"))
    return scope.code.binary(opcode, scope.value(type_), scope.operand(type_))


def fused(scope: Scope, type_: Type) -> Value | None:
    # The host does a bfloat fma in float, and so rounds twice.
    if not type_.is_float or type_.is_bfloat:
        return None
    operands = scope.value(type_), scope.operand(type_), scope.operand(type_)
    return scope.code.intrinsic("fma", *operands)


def unary(scope: Scope, type_: Type) -> Value | None:
    if not type_.is_float:
        return None
    name = scope.rng.choice("sqrt sqrt floor ceil trunc round roundeven rint".split())
    return scope.code.intrinsic(name, scope.value(type_))


def sign(scope: Scope, type_: Type) -> Value | None:
    if not type_.is_float:
        return None
    code, value = scope.code, scope.value(type_)
    if scope.chance(0.2):
        return code.intrinsic("copysign", value, code.without_nan(scope.value(type_)))
    if scope.chance(0.4):
        return code.intrinsic("fabs", value)
    return code.emit(type_, f"fneg {value}")


def min_max(scope: Scope, type_: Type) -> Value | None:
    # minnum and maxnum may give either zero.
    if not type_.is_float:
        return None
    name = scope.rng.choice(("minimum", "maximum", "minimumnum", "maximumnum"))
    return scope.code.intrinsic(name, scope.value(type_), scope.operand(type_))


def resize(scope: Scope, type_: Type) -> Value | None:
    if not type_.is_float:
        return None
    kinds = [*FLOATS, *BFLOATS[:2] * scope.module.has_bfloat]
    source = scope.rng.choice([kind for kind in kinds if kind.bits != type_.bits])
    # The host rounds to bfloat only from float.
    source = Type(32, True) if type_.is_bfloat else source
    opcode = "fpext" if source.bits < type_.bits else "fptrunc"
    return scope.code.cast(opcode, scope.value(source.times(type_.lanes)), type_)


def mixed_precision(scope: Scope, type_: Type) -> Value | None:
    """Arithmetic in a wider type, on operands of either width."""
    if not type_.is_float or type_.bits == 64:
        return None
    code, wide = scope.code, type_.floating(2 * type_.bits)
    x, y, z = (
        code.cast("fpext", scope.value(scope.rng.choice((type_, wide))), wide)
        for _ in range(3)
    )
    opcode = scope.rng.choice(("fadd", "fmul", "fma"))
    result = (
        code.intrinsic("fma", x, y, z) if opcode == "fma" else code.binary(opcode, x, y)
    )
    return code.cast("fptrunc", result, type_)


def bounds(source: Type, bits: int, letter: str) -> tuple[Value, Value]:
    """Floats between which fptosi or fptoui to an integer of `bits` is defined."""
    below, above = (bits - 1, bits - 1) if letter == "s" else (0, bits)
    sign_bit = 1 << source.bits - 1
    return (
        constant(source, sign_bit | numbers.power_of_two(source, below)),
        constant(source, numbers.power_of_two(source, above)),
    )


def convert(scope: Scope, type_: Type) -> Value | None:
    """From an integer to a float, or back."""
    letter = scope.rng.choice("us")
    if type_.is_float:
        widths = (1, 8, 16) if type_.is_bfloat else (1, 8, 16, 24, 32, 32, 64)
        source = type_.integer(scope.rng.choice(widths))
        return scope.code.cast(f"{letter}itofp", scope.value(source), type_)
    is_usual = type_.bits in (8, 16, 32, 64)
    if not is_usual and (type_.lanes > 2 or not 2 <= type_.bits <= 64):
        return None
    source = type_.floating(scope.rng.choice(FLOATS).bits)
    code, value = scope.code, scope.value(source)
    if not is_usual or scope.chance(0.3):
        name = f"@llvm.fpto{letter}i.sat.{type_.suffix}.{source.suffix}"
        return code.call(type_, name, value)
    for predicate, bound in zip(("ogt", "olt"), bounds(source, type_.bits, letter)):
        inside = code.compare(predicate, value, bound)
        value = code.select(inside, value, constant(source, 0))
    return code.cast(f"fpto{letter}i", value, type_)


def condition(scope: Scope, type_: Type) -> Value | None:
    if type_.bits != 1:
        return None
    kinds = [*FLOATS, *BFLOATS[:2] * scope.module.has_bfloat]
    compared = scope.rng.choice(kinds).times(type_.lanes)
    value = scope.value(compared)
    if scope.chance(0.2):
        # Whether a NaN is quiet is left open, so both kinds go together.
        classes = scope.rng.getrandbits(8) << 2 | scope.rng.choice((0, 3))
        name = f"@llvm.is.fpclass.{compared.suffix}"
        return scope.code.call(type_, name, value, f"i32 {classes}")
    predicate = scope.rng.choice(PREDICATES)
    return scope.code.compare(predicate, value, scope.operand(compared))


PRODUCTIONS = (
    arithmetic,
    fused,
    unary,
    sign,
    min_max,
    resize,
    mixed_precision,
    convert,
)
