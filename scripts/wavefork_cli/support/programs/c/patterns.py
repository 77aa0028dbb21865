"""Shapes that the backend's patterns and combines turn into one instruction."""

from .datatypes import F16, F32, F64, I32, I64, INTEGERS, U8, U16, U32, U64
from .scope import Operands, Operation


def _three_way(x: Operands) -> str:
    outer, inner = (x.rng.choice(("min", "max")) for _ in range(2))
    first = f"__builtin_elementwise_{inner}({x.any()}, {x.any()})"
    return f"__builtin_elementwise_{outer}({x.type.cast(first)}, {x.any()})"


def _median(x: Operands) -> str:
    a, b = x.named(), x.named()

    def call(name: str, left: str, right: str) -> str:
        return x.type.cast(f"__builtin_elementwise_{name}({left}, {right})")

    return call("max", call("min", a, b), call("min", call("max", a, b), x.any()))


def _two_operators(x: Operands) -> str:
    """Such as and-or, xor-add and the truth tables of three inputs."""
    names = [x.named() for _ in range(3)]
    value = f"({x.type.wrapping}){x.rng.choice(names)}"
    for _ in range(x.rng.randint(2, 5)):
        sign, operator = x.rng.choice(("", "", "~")), x.rng.choice("&|^&|^+-")
        value = f"({value} {operator} {sign}{x.rng.choice(names)})"
    return value


def _with_flag(x: Operands) -> str:
    """A condition as a carry."""
    flag = f"({x.type.wrapping}){x.rng.choice(('', '-'))}{x.condition()}"
    rest = f" {x.rng.choice('+-')} {x.wrapping()}" if x.scope.chance(0.5) else ""
    return f"{x.wrapping()} {x.rng.choice('+-&|^')} {flag}{rest}"


def _funnel(x: Operands) -> str:
    type_ = x.type.unsigned
    amount = x.rng.choice((x.any(), str(x.rng.choice((1, 8, 16, 24, 31, 32, 40)))))
    operands = ", ".join(type_.cast(value) for value in (x.any(), x.any(), amount))
    return f"__builtin_elementwise_fsh{x.rng.choice('lr')}({operands})"


def _wide_shift(x: Operands) -> str:
    """A 64-bit shift of which one half is known, or wanted."""
    scope, rng = x.scope, x.rng
    value = rng.choice((U64, I64)).cast(scope.expression(rng.choice(INTEGERS), x.depth))
    amount = rng.choice(("32", "33", "48", "63", f"({scope.leaf(U32)} % 32 | 32)"))
    if scope.chance(0.4):
        return f"(u64){value} << {amount} >> {rng.choice((0, 16, 32))}"
    return f"{value} >> {amount}"


def _wide_arithmetic(x: Operands) -> str:
    scope, rng = x.scope, x.rng

    def operand() -> str:
        high = f"(unsigned __int128){scope.leaf(U64)} << 64 | " * scope.chance(0.5)
        return f"({high}(unsigned __int128){scope.expression(U64, x.depth)})"

    shift = rng.choice(("0", "32", "64", "96", f"{scope.leaf(U32)} % 128"))
    return f"({operand()} {rng.choice('+-*')} {operand()}) >> {shift}"


def _average(x: Operands) -> str:
    return f"((i64)(u32){x.any()} + (u32){x.any()} + {x.rng.randrange(2)}) >> 1"


def _from_float(x: Operands) -> str:
    scope = x.scope
    source = x.rng.choice((F16, F32, F64))
    # A NaN fails the test too.
    value = x.named(source)
    bound = min(2.0 ** (x.type.bits - 1), 60000 if source == F16 else 2.0**63) - 1
    least = -bound if x.type.kind == "i" else 0
    rounded = x.rng.choice(("", "", "__builtin_elementwise_floor"))
    return (
        f"{value} > {least} && {value} < {bound} ?"
        f" {x.type.cast(f'{rounded}({value})')} : {scope.leaf(x.type)}"
    )


def _class_test(x: Operands) -> str:
    value = x.scope.expression(x.rng.choice((F16, F32, F64)), x.depth)
    mask = x.rng.randrange(256) << 2 | x.rng.choice((0, 3))
    return f"__builtin_isfpclass({value}, {mask})"


INTEGER: tuple[Operation, ...] = (
    _three_way,
    _median,
    _two_operators,
    _with_flag,
    _funnel,
    _wide_shift,
    _wide_arithmetic,
    _average,
    _from_float,
    _class_test,
)


def _from_part(x: Operands) -> str:
    word = x.scope.expression(x.rng.choice((U32, I32)), x.depth)
    return F32.cast(x.rng.choice((U8, U16)).cast(f"{word} >> {x.rng.randrange(4) * 8}"))


def _number_limits(x: Operands) -> str:
    value = f"number_{x.type}({x.any()})"
    for _ in range(x.rng.randint(1, 2)):
        name = x.rng.choice(("min", "max", "minimum", "maximum"))
        sign = x.rng.choice(("", "-"))
        other = x.type.cast(f"{sign}number_{x.type}({x.any()})")
        value = f"__builtin_elementwise_{name}({value}, {other})"
    # Of two zeros either may be chosen.
    return f"{value} + {x.type.cast('0')}"


def _quotient(x: Operands) -> str:
    return f"{x.rng.choice((x.any(), x.type.cast('1')))} / {x.any()}"


def _root(x: Operands) -> str:
    return f"__builtin_elementwise_sqrt({x.any()})"


def _scaling(x: Operands) -> str:
    if x.scope.chance(0.5):
        powers = [x.type.cast(x.rng.choice(("0.25", "2", "-8", "64"))) for _ in "ab"]
        return f"{x.any()} * ({x.condition()} ? {powers[0]} : {powers[1]})"
    name = "ldexp" if x.type == F64 else "ldexpf"
    return f"__builtin_{name}({x.any()}, (i8){x.scope.leaf(U32)})"


def _mixed_precision(x: Operands) -> str:
    def operand() -> str:
        value = x.scope.expression(x.rng.choice((F16, F16, F32)), x.depth)
        return f"{x.rng.choice(('', '', '-'))}(f32){value}"

    return f"__builtin_fmaf({operand()}, {operand()}, {operand()})"


def _pair(x: Operands) -> str:
    scope, type_ = x.scope, f"{x.type}x2"

    def operand() -> str:
        pair = scope.let(type_, f"{{{x.any()}, {x.any()}}}")
        return x.rng.choice(("", "-")) + pair + x.rng.choice(("", "", ".yx", ".yy"))

    result = scope.let(type_, f"{operand()} {x.rng.choice('+-*')} {operand()}")
    return f"{result}.x {x.rng.choice('+-')} {result}.y"


FLOAT: tuple[Operation, ...] = (
    _from_part,
    _number_limits,
    _quotient,
    _root,
    _scaling,
    _mixed_precision,
    _pair,
)
