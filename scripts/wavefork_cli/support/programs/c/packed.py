"""Vectors of floats and shorts with the modifiers that instructions can absorb."""

from .datatypes import F16, F32, F64, FLOATS, I16, I32, I64, U16, U32, Type
from .scope import Operands, Operation


def _source(x: Operands, element: Type, length: int) -> str:
    """A vector without NaNs that may be swizzled, and negated in whole or in part."""
    scope, rng, type_ = x.scope, x.rng, f"{element}x{length}"
    draw = rng.random()
    if draw < 0.2:
        values = [scope.constant(element)] * length
        values[-1] = rng.choice((values[0], scope.constant(element)))
    elif draw < 0.5:
        bits = f"((GLOBAL const {element.unsigned}x2 *)in)[lane % 16]"
        if element.is_float:  # An exponent with a clear bit is not a NaN's.
            bits += f" & ({element.unsigned})~(1ul << {element.bits - 3})"
        pair = scope.let(f"{element}x2", f"({element}x2)({bits})")
        values = [f"{pair}[{n % 2}]" for n in range(length)]
    else:
        values = [scope.expression(element, x.depth - 1) for _ in range(length)]
        if element.is_float:
            values = [f"number_{element}({value})" for value in values]
    if scope.chance(0.25):
        place = rng.randrange(length)
        values[place] = f"-{values[place]}"
    vector = scope.let(type_, f"{{{', '.join(values)}}}")
    if scope.chance(0.4):
        vector += "." + "".join(rng.choices("xyzw"[:length], k=length))
    if not element.is_float:
        return vector
    size = f"__builtin_elementwise_abs({vector})"
    return rng.choice((vector, vector, vector, f"(-{vector})", f"(-{vector})", size))


def _converted(x: Operands, source: Type, length: int) -> str:
    return f"__builtin_convertvector({_source(x, source, length)}, {x.type}x{length})"


def _float_vector(x: Operands) -> str:
    scope, rng, length = x.scope, x.rng, x.rng.choice((2, 2, 2, 3, 4))
    type_, draw = f"{x.type}x{length}", rng.random()
    zero, one = f"({type_})0", f"({type_})1"
    a, b = (_source(x, x.type, length) for _ in "ab")
    if draw < 0.25:
        value = f"{a} {rng.choice('+-*')} {b}"
    elif draw < 0.5:
        value = f"FMA_{x.type}({a}, {b}, {_source(x, x.type, length)})"
    elif draw < 0.65:
        name = rng.choice(("min", "max", "minimum", "maximum"))
        value = f"__builtin_elementwise_{name}({a}, {b}) + {zero}"
    elif draw < 0.8:
        sign = _converted(x, rng.choice(FLOATS), length)
        value = f"__builtin_elementwise_copysign({a}, {sign})"
    elif draw < 0.9:
        value = f"{a} * {_converted(x, F32 if x.type == F16 else F16, length)}"
    else:
        value = f"__builtin_elementwise_{rng.choice(('canonicalize', 'trunc'))}({a})"
    result = scope.let(type_, value)
    if scope.chance(0.3):
        above = f"__builtin_elementwise_max({result}, {zero})"
        clamped = f"__builtin_elementwise_min({above}, {one}) + {zero}"
        result = scope.let(type_, clamped)
    return f"{result}[0] {rng.choice('+-')} {result}[{rng.randrange(1, length)}]"


def _fused(x: Operands) -> str:
    a, b, c = (f"{x.rng.choice(('', '', '-'))}{x.any()}" for _ in range(3))
    pairs = ", ".join(f"({x.type}x2)({x.type})({value})" for value in (a, b, c))
    return f"{x.rng.choice(('', '-'))}FMA_{x.type}({pairs}).x"


def _negated_result(x: Operands) -> str:
    """The negation can move into the operands, unless the result has other uses."""
    rng = x.rng
    a, b = (x.scope.let(x.type, f"number_{x.type}({x.any()})") for _ in "ab")
    zero, call = x.type.cast("0"), "__builtin_elementwise_"
    value = rng.choice(
        (
            f"{a} {rng.choice('+-*/')} {rng.choice(('', '-'))}{b}",
            f"{call}{rng.choice(('rint', 'trunc', 'canonicalize', 'roundeven'))}({a})",
            f"{x.condition()} ? -{a} : {rng.choice((b, x.scope.constant(x.type)))}",
            f"{zero} - {a}",
        )
    )
    if x.scope.chance(0.3):
        # Of two zeros either may be chosen.
        name = rng.choice(("min", "max", "minimum", "maximum"))
        return f"-{call}{name}({rng.choice(('', '-'))}{a}, {b}) + {zero}"
    result = x.scope.let(x.type, value)
    return f"{x.type.cast(f'-{result} * {x.any()}')} + {rng.choice((result, a, b))}"


def _between_constants(x: Operands) -> str:
    low, high = sorted(x.rng.sample((-4, -1, -0.5, 0, 0, 1, 1, 2, 6, 255), 2))
    steps = [("max", low), ("min", high)][:: x.rng.choice((1, -1))]
    value = x.type.cast(x.rng.choice((_fused(x), f"{x.any()} * {x.any()}")))
    for name, limit in steps:
        value = f"__builtin_elementwise_{name}({value}, {x.type.cast(str(limit))})"
    return f"{value} + {x.type.cast('0')}"


def _mantissa_and_exponent(x: Operands) -> str:
    suffix = {F16: "f16", F32: "f", F64: ""}[x.type]
    value, power = x.named(), x.scope.let("int", "0")
    mantissa = x.scope.let(x.type, f"__builtin_frexp{suffix}({value}, &{power})")
    # The exponent of an infinity or a NaN is not specified.
    shift = x.rng.choice((f"{power} / 2", f"-{power}", f"(i32){x.scope.leaf(U32)} / 2"))
    scaled = f"__builtin_ldexp{suffix}({mantissa}, {shift})"
    return f"__builtin_isfinite({value}) ? {scaled} : {mantissa}"


def _whole_power(x: Operands) -> str:
    """The power is an approximation, but close to a small whole number."""
    base, power = f"(i32)({x.scope.leaf(U32)} % 9) - 4", f"{x.scope.leaf(U32)} % 4"
    return f"__builtin_rintf(__builtin_powf({base}, {power}))"


FLOAT: tuple[Operation, ...] = (
    *[_float_vector] * 3,
    _fused,
    *[_negated_result] * 2,
    _between_constants,
    _mantissa_and_exponent,
    _whole_power,
)


def _short_vector(x: Operands) -> str:
    rng, element = x.rng, x.rng.choice((U16, I16))
    a, b, c = (_source(x, element, 2) for _ in range(3))
    name = rng.choice(("min", "max", "add_sat", "sub_sat"))
    value = rng.choice(
        (
            f"(u16x2){a} * (u16x2){b} {rng.choice('+-')} (u16x2){c}",
            f"__builtin_elementwise_{name}({a}, {b})",
            f"{a} >> ({b} & ({element})15)",
        )
    )
    return f"__builtin_bit_cast(u32, {value})"


def _dot_of_shorts(x: Operands) -> str:
    element = x.rng.choice((U16, I16))
    a, b = (_source(x, element, 2) for _ in "ab")
    products = " + ".join(f"(u32){a}[{n}] * (u32){b}[{n}]" for n in range(2))
    return f"{products} + {x.wrapping()}"


def _saturated(x: Operands) -> str:
    """A wide value, limited to about the range of a narrow type."""
    rng, wide = x.rng, x.rng.choice((I64, I32, I16))
    bits = rng.choice((8, 16)) if wide != I16 else 8
    half = 1 << bits - 1
    low, high = rng.choice(((-half, half - 1), (0, 2 * half - 1), (1 - half, half - 2)))
    steps = [("max", low), ("min", high)][:: rng.choice((1, -1))]
    value = x.scope.expression(wide, x.depth)
    for name, limit in steps:
        call = f"__builtin_elementwise_{name}({value}, {wide.cast(str(limit))})"
        value = wide.cast(call)
    return Type("i", bits).cast(value)


def _bits_of_clamped(x: Operands) -> str:
    """The result is widened as bits, so the rest of its register is seen."""
    value = F16.cast(_fused(Operands(x.scope, F16, x.depth)))
    above = f"__builtin_elementwise_max({value}, (f16)0)"
    bits = x.scope.let(U32, f"u16_of_f16(__builtin_elementwise_min({above}, (f16)1))")
    # A zero may have either sign.
    return f"{bits} == 0x8000 ? 0 : {bits}"


INTEGER: tuple[Operation, ...] = (
    _short_vector,
    _dot_of_shorts,
    _saturated,
    _bits_of_clamped,
)
