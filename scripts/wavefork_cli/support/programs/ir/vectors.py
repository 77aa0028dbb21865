"""Productions that take vectors apart, and put them together."""

from .builder import I32, Builder, Type, Value, constant
from .scope import MAX_SIZE, Scope

_INTEGER_REDUCTIONS = "add mul and or xor smin smax umin umax".split()


def _vector_of(scope: Scope, element: Type) -> Type | None:
    lanes = scope.rng.choice((2, 2, 3, 4, 4, 5, 6, 8, 16))
    if element.bits not in (1, 8, 16, 32, 64) or element.bits * lanes > MAX_SIZE:
        return None
    return element.times(lanes)


def halve(code: Builder, value: Value) -> Value:
    """Integers in half as many lanes, which depend on all of the vector."""
    type_ = value.type.integer(value.type.bits)
    bits, half = code.cast("bitcast", code.without_nan(value), type_), -(
        -type_.lanes // 2
    )
    low, high = (
        code.shuffle(bits, constant(type_, 0), range(start, start + half))
        for start in (0, half)
    )
    return code.binary("sub", low, high)


def bitcast(scope: Scope, type_: Type) -> Value | None:
    size = type_.size
    widths = [bits for bits in (1, 8, 16, 32, 64) if size % bits == 0]
    others = [Type(bits, False, size // bits) for bits in widths if size <= 16 * bits]
    others += [other.floating(other.bits) for other in others if other.bits >= 16]
    others += [Type(size)] * (size <= 128)
    if not others or (other := scope.rng.choice(others)) == type_:
        return None
    code = scope.code
    value = code.cast("bitcast", code.without_nan(scope.value(other)), type_)
    # A float made of any bits could be a signaling NaN, which hosts treat loosely.
    return code.without_nan(value)


def element(scope: Scope, type_: Type) -> Value | None:
    """Read or change an element, at an index that may be variable."""
    if not (vector := _vector_of(scope, type_.element)):
        return None
    if type_.lanes == 1:
        return scope.code.extract(scope.value(vector), scope.below(vector.lanes))
    value, new = scope.operand(type_), scope.value(type_.element)
    index = scope.below(type_.lanes)
    return scope.code.emit(type_, f"insertelement {value}, {new}, {index}")


def build(scope: Scope, type_: Type) -> Value | None:
    """A vector of a few scalars."""
    if type_.lanes == 1:
        return None
    vector = scope.constant(type_)
    scalars = [scope.value(type_.element) for _ in range(scope.rng.randint(1, 2))]
    for lane in range(type_.lanes):
        if scope.chance(0.85):
            new, index = scope.rng.choice(scalars), constant(I32, lane)
            vector = scope.code.emit(type_, f"insertelement {vector}, {new}, {index}")
    return vector


def shuffle(scope: Scope, type_: Type) -> Value | None:
    """Lanes of two vectors of any length: at random, in a run, or in pairs."""
    rng = scope.rng
    source = type_ if scope.chance(0.5) else _vector_of(scope, type_.element)
    if not source or source.lanes == 1:
        return None
    run, step = rng.choice((1, 1, 2, type_.lanes)), rng.choice((1, 1, -1, 0, 2))
    starts = [rng.randrange(2 * source.lanes) for _ in range(type_.lanes)]
    picks = [
        (starts[lane // run] + lane % run * step) % (2 * source.lanes)
        for lane in range(type_.lanes)
    ]
    return scope.code.shuffle(scope.value(source), scope.operand(source), picks)


def reduction(scope: Scope, type_: Type) -> Value | None:
    if type_.lanes > 1 or not (vector := _vector_of(scope, type_)):
        return None
    names = ("fadd", "fmul", "fminimum", "fmaximum")
    name = scope.rng.choice(names if type_.is_float else _INTEGER_REDUCTIONS)
    start = [scope.operand(type_)] if name in names[:2] else []
    callee = f"@llvm.vector.reduce.{name}.{vector.suffix}"
    return scope.code.call(type_, callee, *start, scope.value(vector))


PRODUCTIONS = (bitcast, element, build, shuffle, reduction)
