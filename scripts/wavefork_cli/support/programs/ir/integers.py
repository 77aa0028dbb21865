"""Productions for integers and vectors of integers."""

from collections.abc import Callable
from functools import wraps

from . import numbers
from .builder import Builder, Type, Value, constant, structure
from .scope import INTEGERS, MAX_SIZE, Production, Scope

PREDICATES = "eq ne ult ule ugt uge slt sle sgt sge".split()


def only_integers(make: Callable[[Scope, Type], Value | None]) -> Production:
    """Restrict a production to integers that are more than a flag."""

    @wraps(make)
    def production(scope: Scope, type_: Type) -> Value | None:
        return None if type_.is_float or type_.bits < 2 else make(scope, type_)

    return production


def _is_too_wide(type_: Type) -> bool:
    return type_.size > MAX_SIZE or (type_.lanes > 1 and type_.bits > 64)


def _binary(scope: Scope, type_: Type, *opcodes: str) -> Value:
    left, right = scope.value(type_), scope.operand(type_)
    if scope.chance(0.2):
        left, right = right, left
    return scope.code.binary(scope.rng.choice(opcodes), left, right)


@only_integers
def arithmetic(scope: Scope, type_: Type) -> Value:
    return _binary(scope, type_, "add", "add", "sub", "mul")


def logic(scope: Scope, type_: Type) -> Value | None:
    if type_.is_float:
        return None
    if scope.chance(0.1):
        return scope.code.binary("xor", scope.value(type_), -1)
    return _binary(scope, type_, "and", "or", "xor")


@only_integers
def logic_network(scope: Scope, type_: Type) -> Value:
    """Gates on three values, each of which may use the gates before it."""
    signals = [scope.value(type_) for _ in range(3)]
    for _ in range(scope.rng.randint(2, 7)):
        opcode = scope.rng.choice(("and", "or", "xor"))
        other = scope.rng.choice(signals[:-1])
        signals.append(scope.code.binary(opcode, signals[-1], other))
    return signals[-1]


@only_integers
def shift(scope: Scope, type_: Type) -> Value:
    opcode = scope.rng.choice(("shl", "lshr", "ashr"))
    return scope.code.binary(opcode, scope.value(type_), scope.below(type_.bits, type_))


@only_integers
def gather_bytes(scope: Scope, type_: Type) -> Value | None:
    """Put a value together from shifted and masked bytes of a few others."""
    if type_.bits not in (16, 32, 64):
        return None
    code, rng = scope.code, scope.rng
    sources = [scope.value(type_) for _ in range(rng.randint(1, 3))]
    result: Value | None = None
    position = 0
    while position < type_.bits:
        size = min(rng.choice((8, 8, 16)), type_.bits - position)
        piece = rng.choice(sources)
        if distance := rng.randrange(0, type_.bits, 8):
            piece = code.binary(rng.choice(("shl", "lshr", "ashr")), piece, distance)
        piece = code.binary("and", piece, (1 << size) - 1 << position)
        result = code.binary("or", result, piece) if result else piece
        position += size
    return result


def _narrowed(scope: Scope, type_: Type, bits: int, signed: bool) -> Value:
    """A value that the compiler can see to fit in `bits` bits."""
    if bits == type_.bits or bits in (8, 16, 32, 64) or signed:
        return scope.code.resize(scope.value(type_.integer(bits)), type_.bits, signed)
    return scope.code.binary("and", scope.value(type_), (1 << bits) - 1)


@only_integers
def extend(scope: Scope, type_: Type) -> Value:
    bits = 1 if scope.chance(0.2) else numbers.width(scope.rng, type_.bits - 1)
    return _narrowed(scope, type_, bits, scope.chance(0.5))


@only_integers
def truncate(scope: Scope, type_: Type) -> Value | None:
    wider = type_.integer(scope.rng.choice(INTEGERS).bits)
    if wider.bits <= type_.bits or _is_too_wide(wider):
        return None
    return scope.code.resize(scope.value(wider), type_.bits)


@only_integers
def concatenate(scope: Scope, type_: Type) -> Value:
    half = type_.bits // 2
    low, high = (_narrowed(scope, type_, half, False) for _ in range(2))
    return scope.code.binary("or", scope.code.binary("shl", high, half), low)


@only_integers
def multiply_wide(scope: Scope, type_: Type) -> Value:
    """The product of narrow values, or its upper part."""
    bits, signed = numbers.width(scope.rng, type_.bits * 3 // 4), scope.chance(0.5)
    left, right = (_narrowed(scope, type_, bits, signed) for _ in range(2))
    product = scope.code.binary("mul", left, right)
    return scope.code.binary("lshr", product, bits) if scope.chance(0.4) else product


def cannot_divide(code: Builder, left: Value, right: Value, signed: bool) -> Value:
    """Whether the divisor is zero, or a signed quotient would overflow."""
    type_ = left.type
    by_zero = code.compare("eq", right, constant(type_, 0))
    if not signed:
        return by_zero
    is_least = code.compare("eq", left, constant(type_, 1 << type_.bits - 1))
    by_minus_one = code.compare("eq", right, constant(type_, -1))
    return code.binary("or", by_zero, code.binary("and", is_least, by_minus_one))


@only_integers
def divide(scope: Scope, type_: Type) -> Value | None:
    code, signed = scope.code, scope.chance(0.5)
    # Dividing more than 64 bits takes a loop, which is slow to compile and run.
    if type_.size > 64 and scope.chance(0.8):
        return None
    narrow = type_.integer(max(2, numbers.width(scope.rng, type_.bits)))
    left, right = scope.value(narrow), scope.operand(narrow)
    undefined = cannot_divide(code, left, right, signed and narrow == type_)
    right = code.select(undefined, constant(narrow, 1), right)
    left, right = (code.resize(value, type_.bits, signed) for value in (left, right))
    opcode = ("s" if signed else "u") + scope.rng.choice(("div", "div", "rem"))
    return code.binary(opcode, left, right)


def with_overflow(code: Builder, name: str, a: Value, b: Value) -> tuple[Value, Value]:
    types = a.type, a.type.integer(1)
    callee = f"@llvm.{name}.with.overflow.{a.type.suffix}"
    pair = code.named(f"call {structure(types)} {callee}({a}, {b})")
    result, flag = code.unpack(types, pair)
    return result, flag


@only_integers
def carry_chain(scope: Scope, type_: Type) -> Value:
    """Additions or subtractions, each of which takes in the carry of the last."""
    code = scope.code
    opcode = scope.rng.choice(("add", "add", "sub"))
    total, carry = with_overflow(
        code, f"u{opcode}", scope.value(type_), scope.operand(type_)
    )
    for _ in range(scope.rng.randint(1, 2)):
        carry_in = code.resize(carry, type_.bits)
        limb = (
            _binary(scope, type_, opcode) if scope.chance(0.3) else scope.value(type_)
        )
        limb, carry = with_overflow(code, f"u{opcode}", limb, carry_in)
        total = code.binary("xor", total, limb)
    return code.binary("xor", total, code.resize(carry, type_.bits, signed=True))


@only_integers
def saturate(scope: Scope, type_: Type) -> Value:
    name = scope.rng.choice("us") + scope.rng.choice(("add.sat", "sub.sat"))
    return scope.code.intrinsic(name, scope.value(type_), scope.operand(type_))


@only_integers
def min_max(scope: Scope, type_: Type) -> Value:
    name = scope.rng.choice(("smin", "smax", "umin", "umax", "abs"))
    value = scope.value(type_)
    if name == "abs":
        return scope.code.intrinsic(name, value, "i1 false")
    return scope.code.intrinsic(name, value, scope.operand(type_))


@only_integers
def bit_trick(scope: Scope, type_: Type) -> Value | None:
    name = scope.rng.choice("ctpop ctlz cttz bswap bitreverse fshl fshr".split())
    if name == "bswap" and type_.bits % 16:
        return None
    value = scope.value(type_)
    if name in ("ctlz", "cttz"):
        return scope.code.intrinsic(name, value, "i1 false")
    if name in ("fshl", "fshr"):
        low = value if scope.chance(0.3) else scope.value(type_)
        return scope.code.intrinsic(name, value, low, scope.operand(type_))
    return scope.code.intrinsic(name, value)


def condition(scope: Scope, type_: Type) -> Value | None:
    if type_.bits != 1:
        return None
    compared = type_.integer(scope.rng.choice(INTEGERS).bits)
    if _is_too_wide(compared):
        return None
    left, right = scope.value(compared), scope.operand(compared)
    if scope.chance(0.3):
        name = scope.rng.choice("us") + scope.rng.choice(("add", "sub", "mul"))
        return with_overflow(scope.code, name, left, right)[1]
    return scope.code.compare(scope.rng.choice(PREDICATES), left, right)


PRODUCTIONS = (
    arithmetic,
    logic,
    logic_network,
    shift,
    gather_bytes,
    extend,
    truncate,
    concatenate,
    multiply_wide,
    divide,
    carry_chain,
    saturate,
    min_max,
    bit_trick,
)
