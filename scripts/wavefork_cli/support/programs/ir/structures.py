"""Productions for any type: vectors, control flow, memory and calls."""

from . import layout
from .builder import I1, I32, Type, Value, constant
from .scope import INTEGERS, VECTORS, Scope

ATOMICS = "xchg add sub and or xor min max umin umax uinc_wrap udec_wrap".split()


def select(scope: Scope, type_: Type) -> Value:
    condition = scope.value(I1 if scope.chance(0.5) else type_.integer(1))
    return scope.code.select(condition, scope.value(type_), scope.operand(type_))


def bitcast(scope: Scope, type_: Type) -> Value | None:
    others = [Type(type_.size), *(v for v in VECTORS if v.size == type_.size)]
    if type_.size in (16, 32, 64):
        others.append(Type(type_.size, True))
    other = scope.rng.choice(others)
    # A float made of any bits could be a signaling NaN, which hosts treat loosely.
    if other == type_ or type_.bits == 1 or type_.is_float:
        return None
    return scope.code.cast("bitcast", scope.code.without_nan(scope.value(other)), type_)


def elements(scope: Scope, type_: Type) -> Value | None:
    """Take a vector apart, change an element, or shuffle two."""
    if type_.bits not in (8, 16, 32, 64):
        return None
    code, rng = scope.code, scope.rng
    if type_.lanes == 1:
        vector = Type(type_.bits, type_.is_float, rng.choice((2, 4, 16)))
        value, index = scope.value(vector), scope.below(vector.lanes)
        return code.emit(type_, f"extractelement {value}, {index}")
    if scope.chance(0.6):
        value, element = scope.operand(type_), scope.value(type_.element)
        index = scope.below(type_.lanes)
        return code.emit(type_, f"insertelement {value}, {element}, {index}")
    picks = [rng.randrange(2 * type_.lanes) for _ in range(type_.lanes)]
    left, right = scope.value(type_), scope.value(type_)
    mask = constant(type_.integer(32), *picks)
    return code.emit(type_, f"shufflevector {left}, {right}, {mask}")


def branch(scope: Scope, type_: Type) -> Value:
    """An if, an if with an else, or a switch."""
    code = scope.code
    join = code.fresh("join")
    arms = [code.fresh("arm") for _ in range(scope.rng.randint(1, 3))]
    bypass = scope.operand(type_) if len(arms) != 2 else None
    if len(arms) == 3:
        cases = " ".join(f"i32 {n}, label %{arm}" for n, arm in enumerate(arms))
        code.do(f"switch {scope.below(4)}, label %{join} [ {cases} ]")
    else:
        code.do(f"br {scope.value(I1)}, label %{arms[0]}, label %{[*arms, join][1]}")
    incoming = [f"[ {bypass.name}, %{code.block} ]"] if bypass else []
    for arm in arms:
        code.start(arm)
        with scope.nested():
            incoming.append(f"[ {scope.value(type_).name}, %{code.block} ]")
        code.do(f"br label %{join}")
    code.start(join)
    return code.emit(type_, f"phi {type_} {', '.join(incoming)}")


def loop(scope: Scope, type_: Type) -> Value:
    """A few rounds that change one value, with an early exit."""
    code = scope.code
    initial, last = scope.operand(type_), scope.below(4)
    before = code.block
    head, latch, done = (code.fresh(name) for name in ("head", "latch", "done"))
    counter, state = Value(I32, code.fresh("%i")), Value(type_, code.fresh("%s"))
    code.do(f"br label %{head}")
    code.start(head)
    scope.known += [counter, state]
    opcode = "fadd" if type_.is_float else scope.rng.choice(("add", "xor"))
    changed = code.binary(opcode, state, scope.value(type_))
    leave = scope.value(I1) if scope.chance(0.5) else constant(I1, 0)
    exiting = code.block
    code.do(f"br {leave}, label %{done}, label %{latch}")
    code.start(latch)
    following = code.binary("add", counter, 1)
    code.do(f"br {code.compare('ult', counter, last)}, label %{head}, label %{done}")
    phis = code.lines.index(f"{head}:") + 1
    code.lines[phis:phis] = [
        f"  {counter.name} = phi i32 [ 0, %{before} ], [ {following.name}, %{latch} ]",
        f"  {state.name} = phi {type_} [ {initial.name}, %{before} ], "
        f"[ {changed.name}, %{latch} ]",
    ]
    code.start(done)
    return code.emit(
        type_, f"phi {type_} [ {state.name}, %{exiting} ], [ {changed.name}, %{latch} ]"
    )


def _element(scope: Scope, type_: Type, pointer: str, index: Value) -> str:
    """The pointer operand and alignment of an access to an array's element."""
    address = scope.code.named(f"getelementptr {type_}, {pointer}, {index}")
    return f"{pointer.rpartition(' ')[0]} {address}, align {type_.size // 8}"


def _update(scope: Scope, type_: Type, pointer: str, size: int) -> Value:
    """Store to and load from an array of `size` bytes, in elements of any width."""
    code = scope.code
    for _ in range(scope.rng.randint(0, 2)):
        stored = type_
        if not type_.is_float and scope.chance(0.3):
            stored = Type(min(type_.size, scope.rng.choice(INTEGERS).bits))
        value = code.without_nan(scope.operand(stored))
        index = scope.below(8 * size // stored.size)
        code.do(f"store {value}, {_element(scope, stored, pointer, index)}")
    index = scope.below(8 * size // type_.size)
    return code.emit(type_, f"load {type_}, {_element(scope, type_, pointer, index)}")


def _flat(scope: Scope, pointer: str) -> str:
    return "ptr " + scope.code.named(f"addrspacecast {pointer} to ptr")


def _is_storable(type_: Type) -> bool:
    return type_.bits in (8, 16, 32, 64) and type_.size <= 128


def private_array(scope: Scope, type_: Type) -> Value | None:
    if not _is_storable(type_):
        return None
    code, count = scope.code, scope.rng.choice((2, 3, 4, 8, 20))
    pointer = f"ptr addrspace(5) {code.alloca(f'[{count} x {type_}]')}"
    values = [code.without_nan(scope.value(type_)) for _ in range(2)]
    for index in range(count):
        value = scope.rng.choice([*values, constant(type_, index)])
        place = _element(scope, type_, pointer, constant(I32, index))
        code.do(f"store {value}, {place}")
    if scope.chance(0.2):
        pointer = _flat(scope, pointer)
    return _update(scope, type_, pointer, count * type_.size // 8)


def shared_row(scope: Scope, type_: Type) -> Value | None:
    if not scope.is_phase or not _is_storable(type_) or type_.is_float:
        return None
    pointer, size = "ptr addrspace(3) %row", 4 * layout.ROW_WORDS
    if scope.chance(0.2):
        pointer = _flat(scope, pointer)
    if type_.lanes > 1 or scope.chance(0.6):
        return _update(scope, type_, pointer, size)
    value, index = scope.value(type_), scope.below(8 * size // type_.size)
    address, _, alignment = _element(scope, type_, pointer, index).partition(", ")
    operation = f"atomicrmw {scope.rng.choice(ATOMICS)} {address}, {value}"
    return scope.code.emit(type_, f"{operation} monotonic, {alignment}")


def _define(scope: Scope, type_: Type, parameters: list[Value]) -> str:
    """Add a function. It calls itself as often as its first parameter says."""
    functions = scope.module.functions
    name, place = f"@function{len(functions)}", len(functions)
    functions.append("")
    inner = Scope(scope.module, productions=scope.productions, depth=scope.depth)
    inner.known = parameters[1:]
    code, result = inner.code, inner.value(type_)
    if scope.chance(0.3):
        is_last = code.compare("eq", parameters[0], constant(I32, 0))
        code.do(f"br {is_last}, label %last, label %again")
        code.start("again")
        count = code.binary("sub", parameters[0], 1)
        rest = code.call(type_, name, count, *parameters[1:])
        total = code.binary("fadd" if type_.is_float else "add", result, rest)
        code.do(f"ret {total}")
        code.start("last")
    code.do(f"ret {result}")
    header = f"define {type_} {name}({', '.join(map(str, parameters))}) noinline {{"
    functions[place] = "\n".join([header, *code.lines, "}"])
    return name


def call(scope: Scope, type_: Type) -> Value:
    """A direct call, or one through a pointer that may differ between lanes."""
    types = [type_, *scope.rng.sample([*INTEGERS, *VECTORS], scope.rng.randint(0, 2))]
    arguments = [scope.below(4), *map(scope.value, types)]
    parameters = [Value(value.type, f"%p{n}") for n, value in enumerate(arguments)]
    callee = _define(scope, type_, parameters)
    if scope.chance(0.2):
        other = _define(scope, type_, parameters)
        callee = scope.code.named(
            f"select {scope.value(I1)}, ptr {callee}, ptr {other}"
        )
    return scope.code.call(type_, callee, *arguments)


PRODUCTIONS = (select, bitcast, elements, branch, loop, private_array, shared_row, call)
