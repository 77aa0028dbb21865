"""Integer idioms that the backend has instructions or combines for."""

from .datatypes import I16, I32, U16, U32, U64
from .scope import NEAR_INPUTS, Operands, Operation


def _arithmetic(x: Operands) -> str:
    return f"{x.wrapping()} {x.rng.choice('+-*')} {x.wrapping()}"


def _logic(x: Operands) -> str:
    return f"{x.any()} {x.rng.choice('&|^')} {x.rng.choice(('', '~'))}{x.any()}"


def _shift(x: Operands) -> str:
    bits = x.type.bits
    amount = x.rng.choice((str(x.rng.randrange(bits)), f"({x.any()} & {bits - 1})"))
    if x.scope.chance(0.5):
        return f"{x.wrapping()} << {amount}"
    return f"{x.any()} >> {amount}"


def _scaled_sums(x: Operands) -> str:
    rng, total = x.rng, x.wrapping()
    for _ in range(rng.randint(1, 5)):
        scale = rng.randint(1, 4)
        if x.scope.chance(0.3):
            term = x.wrapping()
        else:
            term = f"({x.type.wrapping})in[{rng.randrange(NEAR_INPUTS)}]"
        total = f"(({total} << {scale}) + {term} + {rng.randrange(3)})"
    return total


def _unsigned_field(x: Operands) -> str:
    shifted = f"({x.any()} >> {x.rng.randrange(x.type.bits)})"
    return f"{shifted} & {(1 << x.rng.randint(1, x.type.bits - 1)) - 1}ul"


def _signed_field(x: Operands) -> str:
    top = x.type.signed.cast(f"{x.wrapping()} << {x.rng.randrange(x.type.bits)}")
    return f"{top} >> {x.rng.randrange(x.type.bits)}"


def _count_zeros(x: Operands) -> str:
    name, value = x.rng.choice(("clzg", "ctzg")), x.type.unsigned.cast(x.any())
    for_zero = x.rng.choice((-1, -1, x.type.bits, 0, 32))
    return f"__builtin_{name}({value}, {for_zero})"


def _count_ones(x: Operands) -> str:
    return f"__builtin_popcountg({x.type.unsigned.cast(x.any())}) + {x.wrapping()}"


def _limited(x: Operands) -> str:
    name = x.rng.choice(("min", "max", "add_sat", "sub_sat"))
    return f"__builtin_elementwise_{name}({x.named()}, {x.named()})"


def _clamp(x: Operands) -> str:
    above = f"__builtin_elementwise_max({x.named()}, {x.scope.constant(x.type)})"
    limit = x.scope.constant(x.type)
    return f"__builtin_elementwise_min({x.type.cast(above)}, {limit})"


def _dot_product(x: Operands) -> str:
    """Of bytes, now and then with a wrong one, or one of the other signedness."""
    rng, chance, wide = x.rng, x.scope.chance, x.type.wrapping
    a, b, byte = x.named(U32), x.named(U32), rng.choice(("u8", "i8"))
    terms = [x.wrapping() if chance(0.8) else "0"]
    for place in range(rng.randint(2, 4)):
        left = place if chance(0.7) else rng.randrange(4)
        right = left if chance(0.8) else rng.randrange(4)
        other = byte if chance(0.9) else "u8"
        terms.append(
            f"({wide})({byte})({a} >> {8 * left})"
            f" * ({wide})({other})({b} >> {8 * right})"
        )
    return " + ".join(terms)


def _permute_bytes(x: Operands) -> str:
    rng, size = x.rng, x.type.bits // 8
    sources, parts = (x.named(), x.named()), []
    for place in range(size):
        if place == 0 or x.scope.chance(0.85):
            byte = rng.choice(("u8", "u8", "u8", "i8"))
            value = f"({byte})({rng.choice(sources)} >> {8 * rng.randrange(size)})"
            parts.append(f"(({x.type.wrapping}){value} << {8 * place})")
    return " | ".join(parts)


def _rotate(x: Operands) -> str:
    direction, value = x.rng.choice(("left", "right")), x.any()
    amount = x.any() if x.scope.chance(0.5) else x.rng.randrange(x.type.bits)
    return f"__builtin_rotate{direction}{x.type.bits}({value}, {amount})"


def _reverse(x: Operands) -> str:
    name = "bitreverse" if x.type.bits == 8 or x.scope.chance(0.5) else "bswap"
    return f"__builtin_{name}{x.type.bits}({x.any()})"


def _overflow(x: Operands) -> str:
    result, name = x.scope.let(x.type, "0"), x.rng.choice(("add", "sub", "mul"))
    call = f"__builtin_{name}_overflow({x.named()}, {x.named()}, &{result})"
    flag = x.scope.let(U32, call)
    return f"({x.type.wrapping}){result} {x.rng.choice('+-^')} {flag}"


def _carry(x: Operands) -> str:
    return f"{x.wrapping()} {x.rng.choice('+-')} {x.condition()}"


def _distance(x: Operands) -> str:
    a, b, wide = x.named(), x.named(), x.type.wrapping
    if x.scope.chance(0.6):
        return f"{a} > {b} ? ({wide}){a} - {b} : ({wide}){b} - {a}"
    return f"{a} < 0 ? -({wide}){a} : ({wide}){a}"


def _division(x: Operands) -> str:
    rng, unsigned = x.rng, x.type.unsigned.cast
    if x.scope.chance(0.5):
        return f"{unsigned(x.any())} {rng.choice('/%')} ({unsigned(x.any())} | 1)"
    return f"{x.any()} {rng.choice('/%')} {rng.choice((2, 3, 7, 10, 16, 100))}"


def _wide_product(x: Operands) -> str:
    narrow = x.rng.choice((U32, I32, U16, I16))
    product = f"(u64){narrow.cast(x.any())} * (u64){narrow.cast(x.any())}"
    return f"({product} + {x.scope.leaf(U64)}) >> {x.rng.choice((0, 16, 32))}"


def _product_of_24_bits(x: Operands) -> str:
    if x.scope.chance(0.5):
        a, b = (f"({x.wrapping()} & 0xffffff)" for _ in range(2))
        return f"{a} * {b} + {x.wrapping()}"
    a, b = (f"((i32)((u32){x.any()} << 8) >> 8)" for _ in range(2))
    return f"({x.type.wrapping}){a} * ({x.type.wrapping}){b}"


def _select_bits(x: Operands) -> str:
    a, b, mask = x.named(), x.named(), x.named()
    return f"({a} & {mask}) | ({b} & ~{mask})"


def _vector_operation(x: Operands, a: str, b: str, length: int) -> str:
    names = ("min", "max", "add_sat", "sub_sat")
    operator = x.rng.choice((*"+-*^&", *names, "<<", ">>", "shuffle"))
    if operator == "shuffle":
        mask = ", ".join(str(x.rng.randrange(2 * length)) for _ in range(length))
        return f"__builtin_shufflevector({a}, {b}, {mask})"
    if operator in names:
        return f"__builtin_elementwise_{operator}({a}, {b})"
    if operator in ("<<", ">>"):
        return f"{a} {operator} ({b} & ({x.type.unsigned}){x.type.bits - 1})"
    return f"{a} {operator} {b}"


def _vector(x: Operands) -> str:
    scope, element = x.scope, x.type.unsigned
    length = x.rng.choice((2, 2, 3, 4, 8))
    type_ = f"{element}x{length}"

    def operand() -> str:
        elements = ", ".join(scope.leaf(element) for _ in range(length))
        return scope.let(type_, f"({type_}){{{elements}}}")

    vector = scope.let(type_, _vector_operation(x, operand(), operand(), length))

    def any_element() -> str:
        return f"{vector}[(u32){scope.leaf(U32)} % {length}]"

    if scope.chance(0.5):
        scope.lines.append(f"{any_element()} = {scope.leaf(element)};")
    first = x.type.wrapping.cast(any_element())
    return f"{first} * 3 + {vector}[{x.rng.randrange(length)}]"


def _join_halves(x: Operands) -> str:
    if x.type.bits < 32:
        return _selection(x)
    high, low = (x.scope.expression(U32, x.depth) for _ in range(2))
    return f"(u64){high} << 32 | {low}"


def _selection(x: Operands) -> str:
    return f"{x.condition()} ? {x.any()} : {x.any()}"


OPERATIONS: tuple[Operation, ...] = (
    _arithmetic,
    _logic,
    _shift,
    _scaled_sums,
    _unsigned_field,
    _signed_field,
    _count_zeros,
    _count_ones,
    _limited,
    _clamp,
    _dot_product,
    _permute_bytes,
    _rotate,
    _reverse,
    _overflow,
    _carry,
    _distance,
    _division,
    _wide_product,
    _product_of_24_bits,
    _select_bits,
    _vector,
    _join_halves,
    _selection,
)
