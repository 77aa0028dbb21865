"""Productions that treat pointers as values: they are compared, kept and passed on."""

from dataclasses import replace

from . import layout, memory, regions
from .builder import I1, I32, I64, Type, Value, constant
from .regions import FAT, FLAT, Pointer
from .scope import Scope


def _null(space: int) -> str:
    """As clang writes it. In LDS and on the stack, 0 is a valid address."""
    cast = f"addrspacecast (ptr null to ptr addrspace({space}))"
    return "null" if space == FLAT else cast


def _through_integer(scope: Scope, pointer: Pointer) -> str:
    code, detour = scope.code, scope.operand(I64)
    address = code.emit(I64, f"ptrtoint {pointer} to i64")
    there, back = scope.rng.choice((("add", "sub"), ("sub", "add"), ("xor", "xor")))
    address = code.binary(back, code.binary(there, address, detour), detour)
    return code.named(f"inttoptr {address} to {pointer.type}")


def _through_array(scope: Scope, pointer: Pointer) -> str:
    code, count = scope.code, scope.rng.choice((1, 2, 3, 4))
    array = f"ptr addrspace(5) {code.alloca(f'[{count} x {pointer.type}]', 32)}"

    def element(index: Value) -> str:
        name = code.named(f"getelementptr {pointer.type}, {array}, {index}")
        return f"ptr addrspace(5) {name}, align 4"

    for index in range(count):
        code.do(f"store {pointer}, {element(constant(I32, index))}")
    volatile = "volatile " * scope.chance(0.3)
    return code.named(f"load {volatile}{pointer.type}, {element(scope.below(count))}")


def _through_call(scope: Scope, pointer: Pointer) -> str:
    kind = pointer.type
    name = scope.module.define(
        f"define {kind} @SELF({kind} %p0) noinline {{\n  ret {kind} %p0\n}}"
    )
    return scope.code.named(f"call {kind} {name}({pointer})")


def _through_vector(scope: Scope, pointer: Pointer) -> str:
    """A vector of pointers, which is cast to flat ones and back."""
    code, lanes = scope.code, scope.rng.choice((2, 3, 4))
    kind, flat = f"<{lanes} x {pointer.type}>", f"<{lanes} x ptr>"
    name = code.named(f"getelementptr i8, {pointer}, {constant(I32.times(lanes), 0)}")
    if pointer.space != FLAT:
        name = code.named(f"addrspacecast {kind} {name} to {flat}")
        name = code.named(f"addrspacecast {flat} {name} to {kind}")
    return code.named(f"extractelement {kind} {name}, {scope.below(lanes)}")


def _either(scope: Scope, region: Pointer, size: int) -> Pointer:
    """One of two places, by a select or a phi."""
    code, condition = scope.code, scope.value(I1)
    first = regions.inside(scope, region, size)
    if scope.chance(0.5):
        second = regions.inside(scope, region, size)
        name = code.named(f"select {condition}, {first}, {second}")
    else:
        before, arm, join = code.block, code.fresh("arm"), code.fresh("join")
        code.do(f"br {condition}, label %{join}, label %{arm}")
        code.start(arm)
        with scope.nested():
            second = regions.inside(scope, region, size)
        incoming = f"[ {first.name}, %{before} ], [ {second.name}, %{code.block} ]"
        code.do(f"br label %{join}")
        code.start(join)
        name = code.named(f"phi {first.type} {incoming}")
    return replace(first, name=name, align=min(first.align, second.align), resource="")


def _travelled(scope: Scope, pointer: Pointer) -> Pointer:
    """The same address, by a way on which the compiler may lose sight of it."""
    ways = [_through_array, *[_through_call] * scope.module.has_calls]
    if pointer.space != FAT:
        ways += [_through_integer, _through_vector]
    return replace(pointer, name=scope.rng.choice(ways)(scope, pointer))


def alias(scope: Scope, type_: Type) -> Value | None:
    """A store and a load, of which one goes through another name for the region."""
    if not memory.is_storable(type_):
        return None
    code, size = scope.code, type_.size // 8
    region, value = regions.writable(scope), code.without_nan(scope.operand(type_))
    hidden = _either(scope, region, size)
    if scope.chance(0.7):
        hidden = _travelled(scope, hidden)
    places = [hidden, regions.inside(scope, region, size)]
    scope.rng.shuffle(places)
    code.do(f"store {value}, {places[0]}, align {places[0].align}")
    return code.without_nan(memory.load_at(scope, places[1], type_))


def relation(scope: Scope, type_: Type) -> Value:
    """The order or distance of two places in a region, or an address's low bits."""
    code, region = scope.code, regions.readable(scope)
    left, right = (_either(scope, region, 1) for _ in range(2))
    if scope.chance(0.4):
        left = _travelled(scope, left)
    if region.space == FAT or scope.chance(0.4):
        predicate = scope.rng.choice("eq ne ult ule ugt uge".split())
        found = code.emit(I1, f"icmp {predicate} {left}, {right.name}")
    else:
        kind = Type(scope.rng.choice((16, 32, 64)))
        x, y = (code.emit(kind, f"ptrtoint {p} to {kind}") for p in (left, right))
        opcode, other = ("sub", y) if scope.chance(0.6) else ("and", constant(kind, 15))
        found = code.binary(opcode, x, other)
    return scope.convert(found, type_)


def nullable(scope: Scope, type_: Type) -> Value:
    """Whether a pointer is null, asked in another address space."""
    code, region = scope.code, regions.readable(scope, may_be_fat=False)
    place = regions.inside(scope, region, 1)
    null = replace(place, name=_null(place.space))
    name = code.named(f"select {scope.value(I1)}, {place}, {null}")
    pointer = replace(place, name=name).cast(code, FLAT)
    if scope.chance(0.4):
        pointer = replace(pointer, name=_through_array(scope, pointer))
    if scope.chance(0.5):
        pointer = pointer.cast(code, place.space)
    is_null = code.emit(I1, f"icmp eq {pointer}, {_null(pointer.space)}")
    return scope.convert(is_null, type_)


def walk(scope: Scope, type_: Type) -> Value | None:
    """A loop that ends when its pointer reaches another, which is read afterwards."""
    size = type_.size // 8
    if not memory.is_storable(type_) or 4 * size > layout.REGION_BYTES:
        return None
    code, writes = scope.code, scope.chance(0.4)
    region = regions.writable(scope) if writes else regions.readable(scope)
    start, step = regions.inside(scope, region, 4 * size), size
    if scope.chance(0.4):
        start, step = start.plus(code, 3 * size), -size
    rounds = code.binary("add", scope.below(3), 1)
    end = start.moved(code, code.binary("mul", rounds, step), size)
    initial, before = scope.operand(type_), code.block
    head, done = code.fresh("head"), code.fresh("done")
    at = replace(end, name=code.fresh("%p"), resource="")
    state = Value(type_, code.fresh("%s"))
    code.do(f"br label %{head}")
    code.start(head)
    phis = len(code.lines)
    total = code.merge(state, code.without_nan(memory.load_at(scope, at, type_)))
    if writes:
        code.do(f"store {code.without_nan(total)}, {at}, align {at.align}")
    following = at.plus(code, step, scope.rng.choice(("", "inbounds ")))
    predicate = scope.rng.choice(("ne", "ult" if step > 0 else "ugt"))
    goes_on = code.emit(I1, f"icmp {predicate} {following}, {end.name}")
    code.do(f"br {goes_on}, label %{head}, label %{done}")
    code.lines[phis:phis] = [
        f"  {phi} = phi {kind} [ {first}, %{before} ], [ {then}, %{head} ]"
        for phi, kind, first, then in (
            (at.name, at.type, start.name, following.name),
            (state.name, type_, initial.name, total.name),
        )
    ]
    code.start(done)
    return code.merge(total, code.without_nan(memory.load_at(scope, following, type_)))


PRODUCTIONS = (alias, relation, nullable, walk)
