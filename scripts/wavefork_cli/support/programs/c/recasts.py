"""Bits that change their type or width on the way, which combines look through."""

from .datatypes import F16, F32, F64, I8, I16, I32, U8, U16, U32, U64, Type
from .scope import NEAR_INPUTS, Operands, Operation


def _vector(x: Operands, element: Type, length: int) -> str:
    def one() -> str:
        if x.scope.chance(0.25):
            return x.scope.constant(element)
        value = x.scope.expression(element, x.depth - 1)
        return f"number_{element}({value})" if element.is_float else value

    values = ", ".join(one() for _ in range(length))
    return x.scope.let(f"{element}x{length}", f"{{{values}}}")


def _recast_vector(x: Operands) -> str:
    """64 bits, negated or shifted as one kind of vector and used as another."""
    scope, rng = x.scope, x.rng
    source, result = (rng.choice((F16, F32, U8, U16, U32)) for _ in "ab")
    value = _vector(x, source, 64 // source.bits)
    value = rng.choice((value, f"-{value}" if source.is_float else f"{value} >> 4"))
    length = 64 // result.bits
    recast = scope.let(f"{result}x{length}", f"({result}x{length})({value})")
    other = _vector(x, result, length)
    done = scope.let(
        f"{result}x{length}",
        f"{rng.choice(('', '-'))}{recast} {rng.choice('+*')} {other}",
    )
    parts = (scope.convert(f"{done}[{n}]", result, U64) for n in range(length))
    return " + ".join(f"{part} * {2 * n + 3}" for n, part in enumerate(parts))


def _vector_products(x: Operands) -> str:
    element = x.rng.choice((U8, U16))
    a, b, c, d, e = (_vector(x, element, 4) for _ in range(5))
    bits = Type("u", 4 * element.bits)
    return f"__builtin_bit_cast({bits}, {a} * {b} + {c} * {d} + {e})"


def _rejoined_words(x: Operands) -> str:
    length = x.rng.choice((2, 4))
    words = _vector(x, U32, length)
    low, high = (f"{words}[{x.rng.randrange(length)}]" for _ in "ab")
    joined = f"((u32x2){{{low}, 0}} | (u32x2){{0, {high}}})"
    return f"__builtin_bit_cast(u64, {joined})"


def _both_extensions(x: Operands) -> str:
    value = x.scope.let(I16, x.scope.load(x.rng.choice((I8, U8))))
    return f"(u64)(i64){value} * 3 + (u64)(u16){value}"


def _overlapping_loads(x: Operands) -> str:
    start = x.rng.randrange(NEAR_INPUTS)

    def load(offset: int) -> str:
        name = x.scope.let(U16, "0")
        place = f"(GLOBAL const u8 *)in + lane + {offset}"
        x.scope.lines.append(f"__builtin_memcpy(&{name}, {place}, 2);")
        return name

    return f"{load(start)} | (u32){load(start + x.rng.choice((1, 2)))} << 16"


def _wrapping_index(x: Operands) -> str:
    index = f"(i8)({x.scope.leaf(U32)} + {x.rng.choice((1, 100, 127, 200))})"
    return f"((GLOBAL const u8 *)in + 128)[{index}]"


def _packed_bytes(x: Operands) -> str:
    least, most = x.rng.choice(((0, 255), (-128, 127)))
    shift = x.scope.let(U32, f"{x.scope.leaf(U32)} % 32")

    def byte() -> str:
        value = f"{x.scope.expression(I32, x.depth)} >> {shift}"
        above = f"__builtin_elementwise_max({value}, {least})"
        return f"(u32)__builtin_elementwise_min({above}, {most})"

    return f"{byte()} << 8 | ({byte()} & 255)"


def _odd_width(x: Operands) -> str:
    type_ = f"unsigned _BitInt({x.rng.choice((24, 33, 48, 65, 96))})"
    a, b = (f"({type_}){x.scope.expression(U64, x.depth)}" for _ in "ab")
    return f"({a} {x.rng.choice('+-*^')} {b}) >> {x.rng.choice((0, 7, 20))}"


def _unequal_numbers(x: Operands) -> str:
    """It is false for a NaN, unlike `!=`."""
    type_ = x.rng.choice((F16, F32, F64))
    a, b = x.named(type_), x.named(type_)
    return f"{x.wrapping()} + ((({a} < {b}) | ({a} > {b})) != {x.condition()})"


INTEGER: tuple[Operation, ...] = (
    _recast_vector,
    _vector_products,
    _rejoined_words,
    _both_extensions,
    _overlapping_loads,
    _wrapping_index,
    _packed_bytes,
    _odd_width,
    _unequal_numbers,
)


def _fraction(x: Operands) -> str:
    value = x.named()
    precision = {F16: 11, F32: 24, F64: 53}[x.type]
    below_one = x.type.cast(f"1 - 0x1p-{precision}")
    rest = x.type.cast(f"{value} - __builtin_elementwise_floor({value})")
    return f"__builtin_elementwise_min({rest}, {below_one})"


def _median_with_nan(x: Operands) -> str:
    """A quotient may be a NaN. Adding 0 removes the sign of a zero."""
    zero = x.type.cast("0")
    a, b, c = (x.scope.let(x.type, f"{x.any()} / {x.any()}") for _ in range(3))
    low, high = (f"__builtin_elementwise_{name}" for name in ("min", "max"))
    return f"{high}({low}({a}, {b}), {low}({high}({a}, {b}), {c})) + {zero}"


def _less_widened_product(x: Operands) -> str:
    a, b = (x.scope.expression(F16, x.depth) for _ in "ab")
    return f"(f32)(f16)({a} * {b}) - {x.scope.expression(F32, x.depth)}"


FLOAT: tuple[Operation, ...] = (_fraction, _median_with_nan, _less_widened_product)
