"""Productions in which a lane, a path or an operand is poison, but is never used."""

from . import flags, floats
from .builder import I1, I32, Type, Value, constant, unused
from .integers import only_integers
from .scope import FLOATS, MAX_SIZE, Scope


def spare_lanes(scope: Scope, type_: Type) -> Value | None:
    """An operation on a longer vector, of which only some lanes are filled."""
    code, rng = scope.code, scope.rng
    wide = type_.times(type_.lanes + rng.choice((1, 1, 2, 3, type_.lanes)))
    if wide.size > MAX_SIZE or type_.bits not in (1, 8, 16, 32, 64):
        return None
    filled = rng.sample(range(wide.lanes), type_.lanes)
    if scope.chance(0.6):
        filled.sort()
    nothing = Value(wide, unused("zeroinitializer"))

    def widen(value: Value) -> Value:
        if type_.lanes == 1:
            return code.emit(wide, f"insertelement {nothing}, {value}, i32 {filled[0]}")
        lanes = [
            f"i32 {filled.index(lane) if lane in filled else unused('0')}"
            for lane in range(wide.lanes)
        ]
        mask = f"{I32.times(wide.lanes)} <{', '.join(lanes)}>"
        return code.emit(wide, f"shufflevector {value}, {type_} {nothing.name}, {mask}")

    x, y = widen(scope.value(type_)), widen(scope.operand(type_))
    if type_.is_float:
        name = rng.choice("fadd fmul fsub fdiv minimum maximumnum select".split())
    else:
        name = rng.choice("add sub mul and or xor smin umax uadd.sat select".split())
    if name == "select":
        result = code.select(code.compare("ult", x, y), x, y)
    elif "min" in name or "max" in name or "." in name:
        result = code.intrinsic(name, x, y)
    else:
        result = code.binary(name, x, y)
    return code.shuffle(result, nothing, filled)


def one_path(scope: Scope, type_: Type) -> Value:
    """A value that is set under a condition, and used only under the same one."""
    code, condition = scope.code, scope.value(I1)

    def under(bypass: str, first: Value | None) -> Value:
        before, arm, join = code.block, code.fresh("arm"), code.fresh("join")
        code.do(f"br {condition}, label %{arm}, label %{join}")
        code.start(arm)
        with scope.nested():
            value = scope.value(type_)
            value = code.merge(first, value) if first else value
        incoming = f"[ {bypass}, %{before} ], [ {value.name}, %{code.block} ]"
        code.do(f"br label %{join}")
        code.start(join)
        return code.emit(type_, f"phi {type_} {incoming}")

    partial, other = under(unused("zeroinitializer"), None), scope.operand(type_)
    if scope.chance(0.5):
        return under(other.name, partial)
    return code.select(condition, code.merge(partial, other), other)


@only_integers
def guarded(scope: Scope, type_: Type) -> Value:
    """An operation that is poison for some operands, under a select for those."""
    code, rng, value = scope.code, scope.rng, scope.value(type_)
    name = rng.choice(("ctlz", "cttz", "abs"))
    bad = constant(type_, 1 << type_.bits - 1 if name == "abs" else 0)
    result = code.intrinsic(name, value, f"i1 {unused('false', 'true')}")
    usual = constant(type_, rng.choice((type_.bits, -1, 0)))
    other = usual if scope.chance(0.7) else scope.operand(type_)
    if scope.chance(0.5):
        return code.select(code.compare("eq", value, bad), other, result)
    return code.select(code.compare("ne", value, bad), result, other)


def _risky(scope: Scope, is_bad: Value, value: Value) -> Value:
    """The value on the GPU. The host, which would refuse it, gets 0 where it is bad."""
    tame = scope.code.select(is_bad, constant(value.type, 0), value)
    if not value.name.startswith("%"):
        return tame
    return Value(value.type, unused(tame.name, value.name.removeprefix("%")))


def _index(scope: Scope, type_: Type) -> tuple[Value, Value]:
    code, lanes = scope.code, type_.lanes
    vector = type_ if lanes > 1 else type_.times(scope.rng.choice((2, 3, 5, 8)))
    mask = scope.rng.choice((15, 63, -1 << 31 | 7))
    index = code.binary("and", scope.value(I32), mask)
    is_bad = code.compare("uge", index, constant(I32, vector.lanes))
    whole, index = scope.value(vector), _risky(scope, is_bad, index)
    if lanes == 1:
        return is_bad, code.extract(whole, index)
    new = scope.operand(type_.element)
    return is_bad, code.emit(type_, f"insertelement {whole}, {new}, {index}")


def _conversion(scope: Scope, type_: Type) -> tuple[Value, Value]:
    code, letter = scope.code, scope.rng.choice("us")
    value = scope.value(type_.floating(scope.rng.choice(FLOATS).bits))
    low, high = floats.bounds(value.type, type_.bits, letter)
    is_bad = code.binary(
        "or", code.compare("ule", value, low), code.compare("uge", value, high)
    )
    return is_bad, code.cast(f"fpto{letter}i", _risky(scope, is_bad, value), type_)


def _arithmetic(scope: Scope, type_: Type) -> tuple[Value, Value]:
    code, rng = scope.code, scope.rng
    x, y = scope.value(type_), scope.value(type_)
    if scope.chance(0.5):
        opcode, flag = rng.choice(("add", "mul")), rng.choice(("nsw", "nuw"))
        is_bad, name = flags.is_false(code, opcode, flag, x, y), f"{opcode} {flag}"
    else:
        y = code.binary("and", y, 2 * type_.bits - 1)
        is_bad = code.compare("uge", y, constant(type_, type_.bits))
        name = rng.choice(("shl", "lshr", "ashr"))
    return is_bad, code.binary(name, x, _risky(scope, is_bad, y))


def speculated(scope: Scope, type_: Type) -> Value | None:
    """An index, a conversion, a shift or a flag that is wrong where it is not used."""
    if type_.bits not in (8, 16, 32, 64):
        return None
    ways = [_index, *[_conversion, _arithmetic] * (not type_.is_float)]
    is_bad, result = scope.rng.choice(ways)(scope, type_)
    if scope.chance(0.5):
        result = scope.code.merge(result, scope.operand(type_))
    return scope.code.select(is_bad, scope.operand(type_), result)


PRODUCTIONS = (spare_lanes, spare_lanes, one_path, guarded, speculated)
