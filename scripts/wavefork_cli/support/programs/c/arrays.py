"""A private array of scalars or structures, and indexes that stay within it."""

from .datatypes import U32
from .layout import ZERO_INPUT
from .scope import Scope, Variable


class Array:
    def __init__(self, scope: Scope, name: str) -> None:
        rng = scope.rng
        self._scope, self._emit, self._name = scope, scope.lines.append, name
        # The type in which its members are read and written.
        self._type = rng.choice(scope.integers)
        self._length, draw = rng.choice((2, 3, 4, 5, 8, 12, 16, 20, 32)), rng.random()
        self._members: tuple[str, ...]
        if draw < 0.15 and self._length < 10:
            element, self._members = "struct words", (".x", ".y", ".z")
        elif draw < 0.3 and self._length < 16:
            element, self._members = "struct mixed", (".x", ".y", ".z", ".w")
        else:
            element, self._members = str(self._type), ("",)
        self._emit(f"{element} {name}[{self._length}] = {{0}};")

    def _index(self) -> tuple[str, str]:
        """What guards an access, and an index that is in range under that guard."""
        scope, rng, length = self._scope, self._scope.rng, self._length
        value = scope.let(U32, scope.expression(U32, rng.randrange(2)))
        draw = rng.random()
        if draw < 0.5:
            return "", f"{value} % {length}"
        if draw < 0.75:
            index = f"{value} & {rng.choice((63, 255, 0xFFFFFFFF))}"
            return f"if (({index}) < {length}) ", index
        # An index whose constant part, taken alone, wraps the address.
        bias = rng.choice((1_000_000_000, 0x80000000, 0x55555556, 0x40000001, 5))
        hidden = f"opaque({value} % {length} + {bias}u, (u32)in[{ZERO_INPUT}])"
        return "", f"(u32)({hidden} - {bias}u)"

    def _place(self, index: str) -> str:
        return f"{self._name}[{index}]{self._scope.rng.choice(self._members)}"

    def access(self, target: Variable) -> None:
        scope, type_ = self._scope, self._type
        guard, index = self._index()
        place = self._place(index)
        if scope.chance(0.55):
            self._emit(f"{guard}{place} = {scope.expression(type_, 1)};")
        else:
            value = scope.convert(type_.cast(place), type_, target.type)
            self._emit(f"{guard}{target.name} = {value};")

    def add_to_hash(self) -> None:
        index = f"(u32){self._scope.load(U32)} % {self._length}"
        self._emit(f"hash = hash * 5 + {self._place(index)};")
