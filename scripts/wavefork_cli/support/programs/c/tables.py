"""Private arrays that a loop fills, with a counter that may run past their end."""

from .datatypes import I32, INTEGERS, U32
from .layout import ZERO_INPUT
from .scope import Scope

_RECORDS = {"struct words": "xyz", "struct mixed": "xyzw", "struct bytes": "xyzw"}


class Table:
    def __init__(self, scope: Scope) -> None:
        rng = scope.rng
        self._scope, self._emit, self._name = scope, scope.lines.append, scope.name()
        if scope.chance(0.4):
            element, self._length = rng.choice(list(_RECORDS)), rng.randint(2, 6)
            self._members = [f".{member}" for member in _RECORDS[element]]
        else:
            type_, self._members = rng.choice(INTEGERS), [""]
            element = str(type_)
            self._length = rng.choice((4, 10, 12, 16)) * max(32 // type_.bits, 1)
        self._emit(f"{element} {self._name}[{self._length}] = {{0}};")
        self._total = scope.let(U32, "lane")

    def _place(self, index: str) -> str:
        return f"{self._name}[{index}]{self._scope.rng.choice(self._members)}"

    def write(self) -> None:
        scope, length = self._scope, self._length
        if len(self._members) > 1:
            for n in range(length):
                for k, member in enumerate(self._members):
                    self._emit(f"{self._name}[{n}]{member} = {10 * n + k + 1};")
        with scope.uniform():
            count = f"{scope.load(U32)} % {2 * length} + {length // 2}"
        with scope.block(f"ROLLED for (u32 n = 0, end = {count}; n < end; ++n)"):
            value = scope.let(U32, "(u32)in[(n + lane) % 32]")
            self._emit(f"if (n < {length}) {self._place('n')} = {value};")
            self._emit(f"{self._total} += {value};")

    def use(self) -> str:
        """An element. Its index may be a small difference of two large numbers."""
        scope = self._scope
        index = f"({scope.load(U32)} + lane) % {self._length}"
        if scope.chance(0.5):
            bias = scope.rng.choice((1, -1)) * scope.rng.randrange(
                2**20, 2**31 - 64
            )
            hidden = I32.cast(f"opaque({index} + {bias}, (u32)in[{ZERO_INPUT}])")
            index = f"{hidden} - {bias}"
        return f"{self._total} * 3 + (u64){self._place(index)}"
