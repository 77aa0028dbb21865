"""A production for calls, with the ways in which values cross them."""

from dataclasses import dataclass

from . import layout, regions
from .builder import I1, I32, Builder, Type, Value, constant, structure
from .scope import Scope

_BYVAL = f"ptr addrspace(5) byval({layout.REGION}) align 16"
_WORD = "ptr addrspace(5) %copy, align 16"


@dataclass(frozen=True)
class _Signature:
    convention: str
    # More than one are returned as a structure.
    results: list[Type]
    parameters: list[Value]
    attributes: list[str]
    has_byval: bool

    @property
    def returned(self) -> str:
        kind = structure(self.results) if self.results[1:] else self.results[0]
        return f"{self.convention}{kind}"

    def listed(self, values: list[Value], copied: str) -> str:
        listed = [f"{v.type} {a}{v.name}" for v, a in zip(values, self.attributes)]
        return ", ".join([*listed, *[f"{_BYVAL} {copied}"] * self.has_byval])

    def call(self, callee: str, values: list[Value], copied: str) -> str:
        return f"call {self.returned} {callee}({self.listed(values, copied)})"

    def unpack(self, code: Builder, name: str) -> list[Value]:
        if self.results[1:]:
            return code.unpack(self.results, name)
        return [Value(self.results[0], name)]

    def give(self, code: Builder, name: str) -> None:
        code.do(f"ret {self.returned.removeprefix(self.convention)} {name}")

    def pack(self, code: Builder, values: list[Value]) -> str:
        return code.pack(values) if self.results[1:] else values[0].name


def _define(scope: Scope, signature: _Signature) -> str:
    """Add a function. It calls itself as often as its first parameter says."""
    functions = scope.module.functions
    name, place = f"@function{len(functions)}", len(functions)
    functions.append("")
    inner = Scope(scope.module, productions=scope.productions, depth=scope.depth)
    code, (count, *rest) = inner.code, signature.parameters
    inner.known = list(rest)
    last = rest[-1]
    if signature.has_byval:
        last = code.emit(I32, f"load i32, {_WORD}")
        code.do(f"store {code.binary('add', last, 1)}, {_WORD}")
    results = list(map(inner.value, signature.results))
    results[0] = code.merge(results[0], inner.convert(last, results[0].type))
    if scope.chance(0.3):
        is_last = code.compare("eq", count, constant(I32, 0))
        code.do(f"br {is_last}, label %last, label %again")
        code.start("again")
        passed = [code.binary("sub", count, 1), results[0], *rest[1:]]
        again = signature.call(name, passed, "%copy")
        if scope.chance(0.5):
            signature.give(code, code.named(f"tail {again}"))
        else:
            deeper = signature.unpack(code, code.named(again))
            merged = list(map(code.merge, results, deeper))
            signature.give(code, signature.pack(code, merged))
        code.start("last")
    signature.give(code, signature.pack(code, results))
    listed = signature.listed(signature.parameters, "%copy")
    header = f"define {signature.returned} {name}({listed}) noinline {{"
    functions[place] = "\n".join([header, *code.lines, "}"])
    return name


def _argument(scope: Scope, type_: Type) -> tuple[Value, str]:
    """A value, and the attribute with which it is passed."""
    if scope.chance(0.2):
        return scope.uniform(type_), "inreg "
    if not type_.is_float and type_.size == type_.bits < 32:
        return scope.operand(type_), scope.rng.choice(("", "signext ", "zeroext "))
    return scope.operand(type_), ""


def call(scope: Scope, type_: Type) -> Value | None:
    """A direct call, or one through a pointer that may differ between lanes."""
    if not scope.module.has_calls:
        return None
    code, rng = scope.code, scope.rng
    pairs = [(scope.below(4), ""), (scope.value(type_), "")]
    depth, scope.depth = scope.depth, min(scope.depth, 1)
    if scope.chance(0.15):
        # These use up the registers, so that the rest go on the stack.
        pairs.append((scope.value(I32.times(rng.choice((16, 32)))), ""))
    pairs += [_argument(scope, scope.any_type()) for _ in range(rng.randint(0, 3))]
    arguments = [value for value, _ in pairs]
    signature = _Signature(
        rng.choice(("", "", "fastcc ")),
        [type_, *(scope.any_type() for _ in range(rng.choice((0, 0, 1, 2))))],
        [Value(value.type, f"%p{n}") for n, value in enumerate(arguments)],
        [attribute for _, attribute in pairs],
        scope.chance(0.15),
    )
    copied = regions.private(scope).name if signature.has_byval else ""
    callee = _define(scope, signature)
    if scope.chance(0.2):
        other = _define(scope, signature)
        callee = code.named(f"select {scope.value(I1)}, ptr {callee}, ptr {other}")
    scope.depth = depth
    returned = code.named(signature.call(callee, arguments, copied))
    result, *others = signature.unpack(code, returned)
    if copied:
        others.append(code.emit(I32, f"load i32, ptr addrspace(5) {copied}, align 16"))
    for value in others:
        result = code.merge(result, scope.convert(value, type_))
    return result
