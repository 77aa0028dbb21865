"""A production for nested structures and arrays, in registers and on the stack."""

from collections.abc import Iterator
from dataclasses import dataclass

from .builder import I1, I32, Type, Value, constant, unused
from .scope import Scope

_Path = tuple[int, ...]


@dataclass(frozen=True)
class _Shape:
    members: "tuple[Type | _Shape, ...]"
    form: str

    def __str__(self) -> str:
        if self.form == "array":
            return f"[{len(self.members)} x {self.members[0]}]"
        listed = f"{{ {', '.join(map(str, self.members))} }}"
        return f"<{listed}>" if self.form == "packed" else listed

    def leaves(self) -> Iterator[tuple[_Path, Type]]:
        for index, member in enumerate(self.members):
            if isinstance(member, Type):
                yield (index,), member
            else:
                yield from (((index, *path), leaf) for path, leaf in member.leaves())


def _shape(scope: Scope, type_: Type, depth: int) -> _Shape:
    """One that has the type among its leaves."""
    rng = scope.rng
    inner: Type | _Shape = _shape(scope, type_, depth - 1) if depth else type_
    form = rng.choice(("array", "plain", "plain", "packed"))
    if form == "array":
        return _Shape((inner,) * rng.randint(1, 3), form)
    members = [inner]
    members += (scope.any_type() for _ in range(rng.randint(0, 2)))
    members += [I1] * scope.chance(0.2)
    rng.shuffle(members)
    return _Shape(tuple(members), form)


def _listed(path: _Path) -> str:
    return ", ".join(map(str, path))


def _build(scope: Scope, shape: _Shape) -> str:
    code, name = scope.code, unused("zeroinitializer")
    with scope.shallow(1):
        kinds = dict.fromkeys(leaf for _, leaf in shape.leaves())
        values = {kind: code.without_nan(scope.value(kind)) for kind in kinds}
    for path, leaf in shape.leaves():
        number = constant(leaf, scope.rng.randrange(100))
        value = values[leaf] if scope.chance(0.6) else number
        name = code.named(f"insertvalue {shape} {name}, {value}, {_listed(path)}")
    return name


def _field(scope: Scope, shape: _Shape, base: str, path: _Path) -> str:
    """The address of the leaf, or of the same one in other elements of its arrays."""
    indices, member, is_packed = [constant(I32, 0)], shape, False
    for index in path:
        is_packed |= member.form == "packed"
        is_free = member.form == "array" and scope.chance(0.7)
        count = len(member.members)
        indices.append(scope.below(count) if is_free else constant(I32, index))
        if isinstance(inner := member.members[index], _Shape):
            member = inner
    assert isinstance(inner, Type)
    listed = ", ".join(map(str, indices))
    name = scope.code.named(f"getelementptr inbounds {shape}, {base}, {listed}")
    align = 1 if is_packed else min(4, inner.element.stride)
    return f"ptr addrspace(5) {name}, align {align}"


def _through_memory(scope: Scope, shape: _Shape, name: str) -> str:
    """An object with a short life, so that it may share its room with others."""
    code, leaves = scope.code, list(shape.leaves())
    base = f"ptr addrspace(5) {code.alloca(str(shape))}"
    code.do(f"call void @llvm.lifetime.start({base})")
    code.do(f"store {shape} {name}, {base}, align 16")
    for path, leaf in scope.rng.choices(leaves, k=scope.rng.randint(0, 2)):
        place = _field(scope, shape, base, path)
        old = code.emit(leaf, f"load {leaf}, {place}")
        new = code.without_nan(code.merge(old, scope.operand(leaf)))
        code.do(f"store {new}, {_field(scope, shape, base, path)}")
    name = code.named(f"load {shape}, {base}, align 16")
    code.do(f"call void @llvm.lifetime.end({base})")
    return name


def _through_select(scope: Scope, shape: _Shape, name: str) -> str:
    other = _build(scope, shape) if scope.chance(0.7) else "zeroinitializer"
    code = scope.code
    name = code.named(f"select {scope.value(I1)}, {shape} {name}, {shape} {other}")
    return code.named(f"freeze {shape} {name}") if scope.chance(0.3) else name


def _through_phi(scope: Scope, shape: _Shape, name: str) -> str:
    code = scope.code
    arm, join = code.fresh("arm"), code.fresh("join")
    code.do(f"br {scope.value(I1)}, label %{arm}, label %{join}")
    before = code.block
    code.start(arm)
    with scope.nested():
        other = scope.rng.choice((_through_memory, _through_select))(scope, shape, name)
    incoming = f"[ {name}, %{before} ], [ {other}, %{code.block} ]"
    code.do(f"br label %{join}")
    code.start(join)
    return code.named(f"phi {shape} {incoming}")


def _through_call(scope: Scope, shape: _Shape, name: str) -> str:
    """A large one is passed on the stack, and returned through memory."""
    callee = scope.module.define(
        f"define {shape} @SELF(i1 %p0, {shape} %p1) noinline {{\n"
        f"  %r = select i1 %p0, {shape} zeroinitializer, {shape} %p1\n"
        f"  ret {shape} %r\n}}"
    )
    clears = scope.code.binary("and", scope.value(I1), scope.value(I1))
    return scope.code.named(f"call {shape} {callee}({clears}, {shape} {name})")


def member(scope: Scope, type_: Type) -> Value | None:
    if type_.size > 256:
        return None
    code, rng = scope.code, scope.rng
    shape = _shape(scope, type_, rng.choice((0, 0, 1, 1, 2)))
    ways = [_through_memory, _through_memory, _through_select, _through_phi]
    ways += [_through_call] * scope.module.has_calls
    name = _build(scope, shape)
    with scope.shallow(0):
        for way in rng.choices(ways, k=rng.randint(1, 2)):
            name = way(scope, shape, name)
    first, second = (
        scope.convert(
            code.emit(leaf, f"extractvalue {shape} {name}, {_listed(path)}"), type_
        )
        for path, leaf in (
            rng.choice([pair for pair in shape.leaves() if pair[1] == type_]),
            rng.choice(list(shape.leaves())),
        )
    )
    return code.merge(first, second)


PRODUCTIONS = (member, member)
