"""Productions for the float shapes that become modifiers or one instruction."""

from collections.abc import Callable
from functools import wraps

from . import floats, numbers
from .builder import Type, Value, constant, structure
from .scope import FLOATS, Production, Scope

_BOUNDS = (-4.0, -1.0, 0.5, 1.0, 2.0, 255.0)


def _only_floats(make: Callable[[Scope, Type], Value | None]) -> Production:
    @wraps(make)
    def production(scope: Scope, type_: Type) -> Value | None:
        return make(scope, type_) if type_.is_float else None

    return production


def _number(type_: Type, number: float) -> Value:
    return constant(type_, numbers.pattern(type_, number))


def _modified(scope: Scope, value: Value) -> Value:
    """The value, its magnitude, or the negation of either."""
    if scope.chance(0.25):
        value = scope.code.intrinsic("fabs", value)
    return scope.code.emit(value.type, f"fneg {value}") if scope.chance(0.5) else value


@_only_floats
def modifiers(scope: Scope, type_: Type) -> Value:
    """Signs that change before and after an operation."""
    code, rng = scope.code, scope.rng
    x = _modified(scope, scope.value(type_))
    name = rng.choice(
        "fadd fsub fmul fma select minimum maximumnum canonicalize trunc rint".split()
    )
    if name in ("canonicalize", "trunc", "rint"):
        return _modified(scope, code.intrinsic(name, x))
    y = _modified(scope, scope.operand(type_))
    if name == "select":
        result = code.select(scope.value(type_.integer(1)), x, y)
    elif name == "fma" and not type_.is_bfloat:
        result = code.intrinsic(name, x, y, _modified(scope, scope.operand(type_)))
    elif name.startswith("m"):
        result = code.intrinsic(name, x, y)
    else:
        result = code.binary("fmul" if name == "fma" else name, x, y)
    return _modified(scope, result)


@_only_floats
def sign_bits(scope: Scope, type_: Type) -> Value:
    """Signs that are changed as integers, or come from another type."""
    code, value = scope.code, scope.value(type_)
    if scope.chance(0.4) and not type_.is_bfloat:
        source = type_.floating(scope.rng.choice(FLOATS).bits)
        opcode = "fpext" if source.bits < type_.bits else "fptrunc"
        sign = code.cast(opcode, code.without_nan(scope.value(source)), type_)
        magnitude = scope.constant(type_) if scope.chance(0.3) else value
        return code.intrinsic("copysign", magnitude, _modified(scope, sign))
    whole = Type(type_.size) if type_.size in (32, 64) else type_.integer(type_.bits)
    lanes = range(type_.lanes // whole.lanes)
    mask = sum(1 << (n + 1) * type_.bits - 1 for n in lanes if scope.chance(0.8))
    opcode = scope.rng.choice(("xor", "or", "and"))
    bits = code.cast("bitcast", code.without_nan(value), whole)
    bits = code.binary(opcode, bits, ~mask if opcode == "and" else mask)
    return code.cast("bitcast", bits, type_)


@_only_floats
def clamp(scope: Scope, type_: Type) -> Value:
    code, value = scope.code, scope.value(type_)
    low, high = sorted(scope.rng.sample(_BOUNDS, 2))
    ending = scope.rng.choice(("num", "imum", "imumnum"))
    # minnum and maxnum may give either zero.
    if ending != "num" and scope.chance(0.6):
        low, high = 0.0, 1.0
    steps = [("max", low), ("min", high)]
    for name, bound in steps[:: scope.rng.choice((1, 1, -1))]:
        value = code.intrinsic(name + ending, value, _number(type_, bound))
    return value


@_only_floats
def choose(scope: Scope, type_: Type) -> Value:
    """The least or greatest of some values, by minnum and maxnum or by a select."""
    code, rng = scope.code, scope.rng
    x, y = scope.value(type_), scope.operand(type_)
    if scope.chance(0.5):
        holds = code.compare(rng.choice(floats.PREDICATES), x, y)
        if scope.chance(0.3):
            x, y = _modified(scope, x), _modified(scope, y)
        return code.select(holds, *rng.sample((x, y), 2))
    for other in (y, scope.operand(type_)):
        x = _modified(scope, code.intrinsic(rng.choice(("minnum", "maxnum")), x, other))
    # The sum has only one zero.
    return code.binary("fadd", x, 0)


@_only_floats
def scale(scope: Scope, type_: Type) -> Value | None:
    """ldexp, frexp, and products with a power of two."""
    code, value, power = scope.code, scope.value(type_), type_.integer(32)
    if scope.chance(0.3) or type_.is_bfloat:
        sign = scope.rng.getrandbits(1) << type_.bits - 1
        left, right = (
            constant(
                type_, sign | numbers.power_of_two(type_, scope.rng.randint(-9, 9))
            )
            for _ in range(2)
        )
        factor = code.select(scope.value(type_.integer(1)), left, right)
        return code.binary(scope.rng.choice(("fmul", "fdiv")), value, factor)
    suffix = f"{type_.suffix}.{power.suffix}"
    if scope.chance(0.5):
        narrow = scope.operand(type_.integer(scope.rng.choice((4, 8, 16, 32))))
        exponent = code.resize(narrow, 32, signed=True)
        return code.call(type_, f"@llvm.ldexp.{suffix}", value, exponent)
    pair = code.named(f"call {structure([type_, power])} @llvm.frexp.{suffix}({value})")
    fraction, exponent = code.unpack([type_, power], pair)
    # Only a finite number has an exponent.
    size = code.intrinsic("fabs", value)
    is_finite = code.compare("olt", size, _number(type_, float("inf")))
    exponent = code.select(is_finite, exponent, constant(power, 0))
    return code.merge(fraction, code.cast("sitofp", exponent, type_))


@_only_floats
def reciprocal(scope: Scope, type_: Type) -> Value:
    code, value = scope.code, _modified(scope, scope.value(type_))
    if scope.chance(0.4):
        value = code.intrinsic("sqrt", value)
    return code.binary("fdiv", _number(type_, scope.rng.choice((1.0, -1.0))), value)


PRODUCTIONS = (modifiers, modifiers, sign_bits, clamp, choose, scale, reciprocal)
