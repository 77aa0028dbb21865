"""Productions for selects, branches and loops."""

from collections import defaultdict

from . import numbers
from .builder import I1, I32, Type, Value, constant, structure
from .scope import Scope


def select(scope: Scope, type_: Type) -> Value:
    condition = scope.value(I1 if scope.chance(0.5) else type_.integer(1))
    return scope.code.select(condition, scope.value(type_), scope.operand(type_))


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


def switch(scope: Scope, type_: Type) -> Value:
    """Many cases, close together or far apart, which share a few targets."""
    code, rng = scope.code, scope.rng
    kind, count = Type(rng.choice((7, 8, 16, 32, 32, 64))), rng.choice((4, 8, 16))
    first, step = numbers.integer(rng, kind.bits), rng.choice((1, 1, 1, 3, 4))
    key = code.binary("add", code.binary("mul", scope.below(count, kind), step), first)
    join, default = code.fresh("join"), code.fresh("default")
    arms = [code.fresh("arm") for _ in range(rng.randint(2, 4))]
    is_complete = scope.chance(0.4)
    cases = " ".join(
        f"{constant(kind, first + n * step)}, label %{rng.choice(arms)}"
        for n in range(count)
        if is_complete or scope.chance(0.7)
    )
    code.do(f"switch {key}, label %{default} [ {cases} ]")
    if is_complete:
        code.start(default)
        if scope.chance(0.5):
            code.do("call void @llvm.trap()")
        code.do("unreachable")
    make, incoming = rng.choice((scope.constant, scope.operand)), []
    with scope.shallow(1):
        for arm in arms if is_complete else [*arms, default]:
            code.start(arm)
            with scope.nested():
                incoming.append(f"[ {make(type_).name}, %{code.block} ]")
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
    changed = code.merge(state, scope.value(type_))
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


def _blend(scope: Scope, same: Value, other: Value) -> Value:
    """A value of which some bits or lanes come from each of the two."""
    code, type_ = scope.code, same.type
    if type_.lanes > 1:
        lanes = range(type_.lanes)
        picks = [n + type_.lanes * scope.rng.getrandbits(1) for n in lanes]
        return code.shuffle(same, other, picks)
    if type_.is_float or type_.bits == 1 or scope.chance(0.3):
        return code.merge(same, other)
    half = type_.bits // 2
    low, high = scope.rng.sample((same, other), 2)
    low = code.resize(code.resize(low, half), type_.bits)
    return code.binary("or", code.binary("shl", high, half), low)


def escape(scope: Scope, type_: Type) -> Value:
    """A uniform value that is read after a loop which lanes leave one by one."""
    code = scope.code
    initial, step, last = scope.uniform(type_), scope.uniform(type_), scope.below(4)
    other, before = scope.value(type_), code.block
    head, done = code.fresh("head"), code.fresh("done")
    counter, state = Value(I32, code.fresh("%i")), Value(type_, code.fresh("%s"))
    code.do(f"br label %{head}")
    code.start(head)
    changed, following = code.merge(state, step), code.binary("add", counter, 1)
    inside = [state, changed, _blend(scope, state, other)]
    inside.append(_blend(scope, scope.convert(counter, type_), step))
    scope.known += [counter, *inside]
    inside.append(scope.value(type_))
    code.do(f"br {code.compare('ult', counter, last)}, label %{head}, label %{done}")
    phis = code.lines.index(f"{head}:") + 1
    code.lines[phis:phis] = [
        f"  {phi.name} = phi {phi.type} [ {first}, %{before} ], "
        f"[ {then.name}, %{code.block} ]"
        for phi, first, then in (
            (counter, 0, following),
            (state, initial.name, changed),
        )
    ]
    code.start(done)
    return _blend(scope, scope.rng.choice(inside), scope.rng.choice([other, *inside]))


def graph(scope: Scope, type_: Type) -> Value:
    """Blocks that jump to each other at random, so loops have many entries and exits.

    They pass on a count of blocks, which ends every loop, a flag and two values.
    """
    code, rng = scope.code, scope.rng
    types = [I32, I1, type_, scope.any_type()]
    is_packed = scope.chance(0.3)
    kinds = [structure(types)] if is_packed else list(map(str, types))
    blocks = [code.fresh("node") for _ in range(rng.randint(3, 6))]
    phis = {block: [code.fresh("%s") for _ in kinds] for block in blocks}
    incoming: dict[str, list[str]] = defaultdict(list)

    def leave(state: list[Value], position: int) -> None:
        targets = [blocks[position], *rng.sample(blocks, rng.choice((1, 1, 1, 2)))]
        names = [code.pack(state)] if is_packed else [value.name for value in state]
        go = state[1] if scope.chance(0.3) else scope.value(I1)
        if any(target in blocks[:position] for target in targets):
            limit = constant(I32, rng.randint(3, 8))
            go = code.binary("and", go, code.compare("ult", state[0], limit))
        if len(targets) == 2:
            code.do(f"br {go}, label %{targets[1]}, label %{targets[0]}")
        else:
            key = code.select(go, scope.below(2), constant(I32, 2))
            cases = f"i32 0, label %{targets[1]} i32 1, label %{targets[2]}"
            code.do(f"switch {key}, label %{targets[0]} [ {cases} ]")
        for target in targets:
            for phi, name in zip(phis[target], names):
                incoming[phi].append(f"[ {name}, %{code.block} ]")

    def enter(block: str) -> list[Value]:
        code.start(block)
        if is_packed:
            return code.unpack(types, phis[block][0])
        return list(map(Value, types, phis[block]))

    # Graphs in each block of a graph would make the program huge.
    depth, productions = scope.depth, scope.productions
    scope.depth = min(depth, 1)
    scope.productions = [other for other in productions if other is not graph]
    leave([constant(I32, 0), *map(scope.operand, types[1:])], 0)
    for position, block in enumerate(blocks[:-1], 1):
        with scope.nested():
            count, *rest = enter(block)
            scope.known += [count, *rest]
            changed = [
                code.merge(old, scope.operand(old.type)) if scope.chance(0.5) else old
                for old in rest
            ]
            leave([code.binary("add", count, 1), *changed], position)
    scope.depth, scope.productions = depth, productions
    _, flag, result, other = enter(blocks[-1])
    for block in blocks:
        place = code.lines.index(f"{block}:") + 1
        code.lines[place:place] = [
            f"  {phi} = phi {kind} {', '.join(incoming[phi])}"
            for phi, kind in zip(phis[block], kinds)
        ]
    return code.select(flag, result, code.merge(result, scope.convert(other, type_)))


PRODUCTIONS = (select, select, branch, switch, loop, escape, graph)
