"""Calls that stay calls, with many or variable arguments, and dynamic stacks."""

from .datatypes import FLOATS, INTEGERS, U32, U64, Type
from .scope import Scope, Variable, bits_of

_CONTEXT = "GLOBAL u64 *out, GLOBAL const u64 *in, u32 lane"


def _weighted(scalars: list[Variable]) -> str:
    return " + ".join(
        f"{2 * n + 3} * (u64){bits_of(scalar.name, scalar.type)}"
        for n, scalar in enumerate(scalars)
    )


class Callees:
    def __init__(self, scope: Scope, prefix: str) -> None:
        self._scope, self._prefix = scope, prefix
        self.definitions: list[str] = []

    def _define(self, result: Type, parameters: str, body: str) -> str:
        name = f"{self._prefix}_{self._scope.name()}"
        body = body.replace("SELF", name)
        self.definitions.append(f"CALLED {result} {name}({parameters}) {{ {body} }}")
        return name

    def _argument(self, name: str) -> tuple[str, str, list[Variable]]:
        """Its type, its value, and the scalars that the callee finds in it."""
        scope, rng = self._scope, self._scope.rng
        type_, draw = rng.choice((*INTEGERS, *FLOATS)), rng.random()
        if draw < 0.2:
            length = rng.choice((2, 3, 4, 8))
            values = ", ".join(scope.leaf(type_) for _ in range(length))
            parts = [Variable(f"{name}[{n}]", type_) for n in range(length)]
            return f"{type_}x{length}", f"({type_}x{length}){{{values}}}", parts
        if draw < 0.3:
            value = f"&({type_}){{{scope.leaf(type_)}}}"
            return f"{type_} *", value, [Variable(f"(*{name})", type_)]
        return str(type_), scope.leaf(type_), [Variable(name, type_)]

    def _body(self, result: Type, scalars: list[Variable], names: list[str]) -> str:
        scope = self._scope
        value = scope.isolated(lambda: scope.expression(U64, 1), scalars)
        total = f"u64 sum = {value} + {_weighted(scalars)};"
        if scope.chance(0.25):
            size = scope.isolated(lambda: scope.leaf(U32), scalars)
            total += (
                f" {{ u32 size = {size} % 6 + 1; volatile u64 stack[size];"
                " for (u32 n = 0; n < size; ++n) stack[n] = sum + n;"
                " sum *= stack[lane % size]; }"
            )
        if scope.chance(0.25):
            # The recursion is as deep as the low bits of `lane` say.
            inner = f"SELF(out, in, lane - 1, {', '.join(names)})"
            total += f" if (lane % 4) sum += {bits_of(inner, result)};"
        return f"{total} return {scope.convert('(sum ^ sum >> 32)', U64, result)};"

    def _variadic(self, result: Type) -> str:
        """The arguments are read twice, the second time from a copy of the list."""
        scope = self._scope
        names = [f"p{n}" for n in range(scope.rng.choice((1, 2, 4, 9)))]
        types, values, parts = zip(*map(self._argument, names))
        # C widens the scalars that are narrower than int, and float.
        widened = dict.fromkeys(("u8", "i8", "u16", "i16"), "i32") | {"f32": "f64"}
        reads = " ".join(
            f"{type_} {name} = __builtin_va_arg(list, {widened.get(type_, type_)});"
            for type_, name in zip(types, names)
        )
        total = _weighted([scalar for part in parts for scalar in part])
        body = (
            "__builtin_va_list first, list; __builtin_va_start(first, lane);"
            " u64 sum = 0; for (u32 n = 0; n <= lane % 2; ++n) {"
            f" __builtin_va_copy(list, first); {reads} sum += {total};"
            " __builtin_va_end(list); } __builtin_va_end(first);"
            f" return {scope.convert('(sum ^ sum >> 32)', U64, result)};"
        )
        callee = self._define(result, f"{_CONTEXT}, ...", body)
        passed = (f"({type_})({value})" for type_, value in zip(types, values))
        return f"{callee}(out, in, lane, {', '.join(passed)})"

    def call(self, result: Type) -> str:
        scope, rng = self._scope, self._scope.rng
        if scope.chance(0.25):
            return self._variadic(result)
        names = [f"p{n}" for n in range(rng.choice((1, 2, 4, 9, 20)))]
        types, values, parts = zip(*map(self._argument, names))
        scalars = [scalar for part in parts for scalar in part]
        parameters = ", ".join((_CONTEXT, *map(" ".join, zip(types, names))))
        callee = self._define(result, parameters, self._body(result, scalars, names))
        if scope.chance(0.4):
            # A tail call, in which the arguments of each type change places.
            order = [
                rng.choice([name for name, other in zip(names, types) if other == own])
                for own in types
            ]
            body = f"return {callee}(out, in, lane, {', '.join(order)});"
            outer = self._define(result, parameters, body)
            either = f"({scope.condition(0)} ? {outer} : {callee})"
            callee = rng.choice((outer, either))
        return f"{callee}(out, in, lane, {', '.join(values)})"
