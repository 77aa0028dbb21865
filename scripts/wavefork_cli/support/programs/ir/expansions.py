"""Productions for the float operations that become long expansions."""

from . import numbers
from .builder import Type, Value, constant
from .scope import Scope


def remainder(scope: Scope, type_: Type) -> Value | None:
    """It takes a loop for each lane, so vectors are short."""
    if not type_.is_float or type_.lanes > 2:
        return None
    return scope.code.binary("frem", scope.value(type_), scope.operand(type_))


def fraction(scope: Scope, type_: Type) -> Value | None:
    """What is left without the whole part."""
    if not type_.is_float:
        return None
    code, value = scope.code, scope.value(type_)
    whole = code.intrinsic(scope.rng.choice(("floor", "trunc", "nearbyint")), value)
    rest = code.binary("fsub", value, whole)
    if scope.chance(0.3):
        return rest
    # The number just below 1.
    below_one = constant(type_, numbers.pattern(type_, 1.0) - 1)
    name = scope.rng.choice(("minnum", "minimum", "minimumnum"))
    least = code.intrinsic(name, rest, below_one)
    if scope.chance(0.3):
        return least
    return code.select(code.compare("uno", value, value), value, least)


def wide_convert(scope: Scope, type_: Type) -> Value | None:
    """From an integer of an unusual width."""
    if not type_.is_float or type_.lanes > 2 or type_.is_bfloat:
        return None
    # The host has no library function from 128 bits to half.
    widths = (7, 33, 48, *[96, 128] * (type_.bits > 16 and type_.lanes == 1))
    source = scope.value(type_.integer(scope.rng.choice(widths)))
    return scope.code.cast(scope.rng.choice(("uitofp", "sitofp")), source, type_)


PRODUCTIONS = (remainder, fraction, wide_convert)
