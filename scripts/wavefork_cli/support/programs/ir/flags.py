"""Productions for instructions with flags, on operands for which the flags are true."""

from . import floats, integers, numbers
from .builder import Builder, Type, Value, constant
from .scope import Scope

_OF_INTEGERS: dict[str, tuple[str, ...]] = {
    **dict.fromkeys(("add", "sub", "mul", "shl", "trunc"), ("nsw", "nuw")),
    **dict.fromkeys(("lshr", "ashr"), ("exact",)),
    "or": ("disjoint",),
    "zext": ("nneg",),
    "icmp": ("samesign",),
}


def is_false(code: Builder, opcode: str, flag: str, left: Value, right: Value) -> Value:
    """In which lanes an integer flag is not true. A cast's `right` gives its type."""
    zero, signed = constant(left.type, 0), flag == "nsw"
    if opcode in ("add", "sub", "mul"):
        return integers.with_overflow(code, flag[1] + opcode, left, right)[1]
    if opcode == "or":
        return code.compare("ne", code.binary("and", left, right), zero)
    if opcode in ("zext", "icmp"):
        signs = left if opcode == "zext" else code.binary("xor", left, right)
        return code.compare("slt", signs, zero)
    if opcode == "trunc":
        back = code.resize(code.resize(left, right.type.bits), left.type.bits, signed)
    else:
        reverse = "shl" if opcode != "shl" else "ashr" if signed else "lshr"
        back = code.binary(reverse, code.binary(opcode, left, right), right)
    return code.compare("ne", back, left)


def is_excluded(code: Builder, flag: str, value: Value) -> Value:
    """In which lanes the value is what `nnan` or `ninf` rules out."""
    if flag == "nnan":
        return code.compare("uno", value, value)
    infinity = constant(value.type, numbers.pattern(value.type, float("inf")))
    return code.compare("oeq", code.intrinsic("fabs", value), infinity)


@integers.only_integers
def on_integers(scope: Scope, type_: Type) -> Value | None:
    code, rng = scope.code, scope.rng
    opcode = rng.choice(list(_OF_INTEGERS))
    flag = rng.choice(_OF_INTEGERS[opcode])
    if opcode in ("trunc", "zext"):
        bits = rng.choice((8, 16, 32, 64))
        if bits == type_.bits or (bits > type_.bits) != (opcode == "trunc"):
            return None
        left, right = scope.value(type_.integer(bits)), constant(type_, 0)
    elif "sh" in opcode:
        left, right = scope.value(type_), scope.below(type_.bits, type_)
    else:
        left, right = scope.value(type_), scope.operand(type_)
    harmless = right if opcode in ("sub", "icmp") else constant(left.type, 0)
    left = code.select(is_false(code, opcode, flag, left, right), harmless, left)
    if opcode in ("trunc", "zext"):
        return code.cast(f"{opcode} {flag}", left, type_)
    if opcode == "icmp":
        holds = code.compare(f"{flag} {rng.choice(integers.PREDICATES)}", left, right)
        return code.select(holds, left, scope.operand(type_))
    return code.binary(f"{opcode} {flag}", left, right)


def on_floats(scope: Scope, type_: Type) -> Value | None:
    if not type_.is_float:
        return None
    code, rng = scope.code, scope.rng
    flags = rng.choice(("nnan", "nnan", "ninf", "nnan ninf"))
    opcode = rng.choice("fadd fsub fmul fdiv fcmp minimum maximum minimumnum".split())
    values = [scope.value(type_), scope.operand(type_)]
    if opcode in ("fadd", "fsub", "fmul", "fdiv"):
        values.append(code.binary(opcode, *values))
    wrong, *more = (is_excluded(code, f, v) for f in flags.split() for v in values)
    for other in more:
        wrong = code.binary("or", wrong, other)
    one = constant(type_, numbers.pattern(type_, 1.0))
    left, right = (code.select(wrong, one, value) for value in values[:2])
    if opcode == "fcmp":
        holds = code.compare(f"{flags} {rng.choice(floats.PREDICATES)}", left, right)
        return code.select(holds, left, right)
    if opcode.startswith("m"):
        callee = f"@llvm.{opcode}.{type_.suffix}"
        return code.emit(type_, f"call {flags} {type_} {callee}({left}, {right})")
    return code.binary(f"{opcode} {flags}", left, right)
