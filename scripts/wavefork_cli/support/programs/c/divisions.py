"""Quotients and remainders, whose expansion depends on what is known of the bits."""

from .datatypes import INTEGER_CONSTANTS, U64, Type
from .scope import Operands, Operation


def _narrowed(x: Operands) -> str:
    """A value with few significant bits, around the limits of the short expansions."""
    bits = x.rng.choice((7, 8, 15, 16, 22, 23, 24, 25, 31, 32, 33, 64))
    return x.scope.let(x.type, f"{x.any()} >> {max(x.type.bits - bits, 0)}")


def _is_defined(a: str, b: str, type_: Type) -> str:
    least = type_.cast(f"1ul << {type_.bits - 1}")
    overflow = f" && ({a} != {least} || {b} != -1)" if type_.kind == "i" else ""
    return f"{b} != 0{overflow}"


def _result(x: Operands, a: str, b: str) -> str:
    both = f"(u64)({a} / {b}) * 5 + (u64)({a} % {b})"
    return x.rng.choice((f"{a} / {b}", f"{a} % {b}", both))


def _by_variable(x: Operands) -> str:
    a, b = _narrowed(x), _narrowed(x)
    defined = _is_defined(a, b, x.type)
    if x.scope.chance(0.5):
        return f"{defined} ? {_result(x, a, b)} : {a}"
    return _result(x, a, x.scope.let(x.type, f"{defined} ? {b} : 3"))


def _by_constant(x: Operands) -> str:
    rng, bits = x.rng, x.type.bits

    def divisor() -> str:
        value = rng.choice((rng.choice(INTEGER_CONSTANTS), rng.getrandbits(bits)))
        value = value * rng.choice((1, 1, -1)) % 2**bits
        return x.type.cast(f"{6 if value in (0, 2**bits - 1) else value}ul")

    chosen = divisor()
    if x.scope.chance(0.25):
        chosen = x.scope.let(x.type, f"{x.condition()} ? {chosen} : {divisor()}")
    return _result(x, _narrowed(x), chosen)


def _by_power_of_two(x: Operands) -> str:
    power = x.scope.let(x.type, f"1ul << (u32){x.any()} % {x.type.bits - 1}")
    return _result(x, x.named(), power)


def _of_vectors(x: Operands) -> str:
    element = Type(x.type.kind, min(x.type.bits, 32))
    scope, type_ = x.scope, f"{element}x2"
    a, b = (
        scope.let(type_, f"{{{scope.leaf(element)}, {scope.leaf(element)}}}")
        for _ in "ab"
    )
    # The divisor is neither 0 nor -1.
    divisor = f"(({b} | ({element})2) & ({element})~1)"
    result = scope.let(type_, f"{a} {x.rng.choice('/%')} {divisor}")
    return f"(u64){result}.x * 3 + (u64){result}.y"


def _of_odd_width(x: Operands) -> str:
    sign = x.rng.choice(("signed", "unsigned"))
    type_ = f"{sign} _BitInt({x.rng.choice((12, 24, 33, 48, 48, 128))})"
    a, b = (f"({type_}){x.scope.leaf(U64)}" for _ in "ab")
    return f"({a}) {x.rng.choice('/%')} (({b} | ({type_})2) & ~({type_})1)"


INTEGER: tuple[Operation, ...] = (
    *[_by_variable] * 2,
    _by_constant,
    _by_power_of_two,
    _of_vectors,
    _of_odd_width,
)
