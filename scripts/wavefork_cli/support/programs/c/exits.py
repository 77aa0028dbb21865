"""Loops that lanes leave in different rounds, and what is made of their values after.

A value is put together from words of which some are the same in all lanes of a round.
Those may sit in scalar registers, which are right only inside the loop.
"""

from .datatypes import U8, U16, U32, U64, Type
from .scope import Scope

_ROUNDS = 8
# The element of a value, and how many it has.
_SHAPES = (*[(U64, 1)] * 6, *[(U16, 4)] * 3, (U32, 1), (U32, 2), (U64, 2), (U8, 8))


class Loop:
    def __init__(self, scope: Scope) -> None:
        self._scope, self._rng, self._emit = scope, scope.rng, scope.lines.append
        with scope.uniform():
            self._step = scope.let(U32, scope.load(U32))
            start = self._rng.choice((scope.load(U32), scope.constant(U32)))
            number = scope.load(U8)
        self._same = scope.let(U32, start)
        self._round = scope.let(U32, "0")
        # It is uniform, but only the vector unit can compute it.
        self._converted = scope.let(U32, f"(u32)((f32){number} * 0.75f)")
        self._own = scope.let(U32, self._of_lane(U32))
        self._element, self._length = self._rng.choice(_SHAPES)
        vector = f"x{self._length}" * (self._length > 1)
        self._type = f"{self._element}{vector}"
        first = self._rng.choice(("0", self._element.cast("lane")))
        self._value = scope.let(self._type, first)
        self._previous = scope.let(self._type, first)

    def _of_lane(self, type_: Type, offset: str = "0") -> str:
        """An input that differs between lanes."""
        place = f"lane + {offset} + {self._rng.randrange(8)}"
        return f"((GLOBAL const {type_} *)in)[{place}]"

    def _changing(self) -> str:
        """A word that is the same in all lanes of a round."""
        return self._rng.choice(
            (self._round, self._round, self._same, self._same, f"({self._round} & 3)")
        )

    def _other(self) -> str:
        loaded = self._of_lane(U32, self._round)
        return self._rng.choice(
            ("lane", self._own, loaded, loaded, *[self._converted] * 2, self._step)
        )

    def _scalar(self, type_: Type) -> str:
        rng, words = self._rng, [self._other(), self._changing()]
        if self._scope.chance(0.1):
            return type_.cast(words[1])
        if self._scope.chance(0.15):
            words.reverse()
        if type_ == U64 and self._scope.chance(0.65):
            return f"(u64){words[0]} << 32 | {words[1]}"
        high = type_.wrapping.cast(f"{words[0]} << {rng.choice((4, 8, 16))}")
        return type_.cast(f"{high} {rng.choice('||+^')} {words[1]}")

    def _assign(self) -> None:
        rng, value, element = self._rng, self._value, self._element
        if self._length == 1:
            self._emit(f"{value} = {self._scalar(element)};")
        elif self._scope.chance(0.4):
            place = rng.randrange(self._length)
            self._emit(f"{value}[{place}] = {self._scalar(element)};")
        else:
            parts = (
                rng.choice(
                    (self._changing(), self._step, self._other(), f"{value}[{n}]")
                )
                for n in range(self._length)
            )
            self._emit(f"{value} = ({self._type}){{{', '.join(parts)}}};")

    def _part(self, name: str = "") -> str:
        place = f"[{self._rng.randrange(self._length)}]" * (self._length > 1)
        return (name or self._value) + place

    def _is_done(self) -> str:
        if self._scope.chance(0.35):
            # A value that the loop has no use for would be computed after it.
            return f"{self._part()} > {self._of_lane(self._element, self._round)}"
        return self._rng.choice(
            (
                f"{self._round} >= {self._own} % {_ROUNDS}",
                f"{self._of_lane(U8, self._round)} % 4 == 1",
                f"({self._same} ^ {self._own}) % 4 == 0",
                f"(({self._part()} + {self._own}) & 3) == 0",
            )
        )

    def _body(self) -> None:
        rng = self._rng
        grown = f"{self._same} * {rng.choice((1, 1, 5))}"
        self._emit(f"{self._same} = {grown} + {rng.choice((self._step, '1'))};")
        self._emit(f"{self._previous} = {self._value};")
        self._assign()
        if self._scope.chance(0.25):
            type_, word = rng.choice(((U32, self._same), (U64, self._part())))
            self._emit(f"*(GLOBAL volatile {type_} *)(out + 1) = {word};")

    def write(self) -> None:
        scope, count = self._scope, self._round
        if scope.chance(0.35):
            limit = f"{self._step} % 4 + {self._rng.choice((0, 4))}"
            with scope.block(f"ROLLED for (; {count} < {limit}; ++{count})"):
                self._body()
                self._emit(f"if ({self._is_done()}) break;")
            return
        with scope.block("ROLLED for (;;)"):
            self._body()
            done = f"({self._is_done()}) | ({count} == {_ROUNDS})"
            self._emit(f"if ({done}) break;")
            self._emit(f"++{count};")

    def use(self) -> str:
        """An expression for after the loop."""
        rng, part = self._rng, self._part()
        value = rng.choice((*[part] * 4, f"(u32){part}", f"(u32){part}", self._same))
        other = self._of_lane(rng.choice((U32, U64)))
        used = rng.choice(
            (
                value,
                f"{value} {rng.choice('++*&^')} {other}",
                f"{value} {rng.choice('++*&^')} {other}",
                f"{value} + (u64){self._of_lane(U32)} * {rng.choice((2, 4, 8))}",
                f"({value} ^ {other}) & {self._scope.constant(U64)}",
            )
        )
        if self._scope.chance(0.3):
            return f"({used}) ^ {self._part(self._previous)}"
        return used
