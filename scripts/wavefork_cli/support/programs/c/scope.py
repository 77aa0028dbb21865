"""The function that is being written: its variables, its leaves and its conditions."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import count
from random import Random

from .datatypes import (
    F16,
    F64,
    FLOAT_CONSTANTS,
    FLOATS,
    I16,
    INTEGER_CONSTANTS,
    INTEGERS,
    U8,
    U32,
    Type,
)

# A load reads one of this many inputs, counted from 0 or from the lane's number.
NEAR_INPUTS = 8


@dataclass(frozen=True)
class Variable:
    name: str
    type: Type


@dataclass(frozen=True)
class Operands:
    """What an operation takes its operands from. Each call gives another."""

    scope: "Scope"
    type: Type
    # How deep an operand may be.
    depth: int

    @property
    def rng(self) -> Random:
        return self.scope.rng

    def any(self) -> str:
        return self.scope.expression(self.type, self.depth - self.rng.randrange(2))

    def wrapping(self) -> str:
        """One whose sums and products cannot overflow."""
        return f"({self.type.wrapping}){self.any()}"

    def named(self, type_: Type | None = None) -> str:
        """One that can be used twice."""
        type_ = type_ or self.type
        return self.scope.let(type_, self.scope.expression(type_, self.depth))

    def condition(self) -> str:
        return self.scope.condition(self.depth)


# Gives an expression, which the scope casts to the operands' type.
Operation = Callable[[Operands], str]


class Scope:
    def __init__(
        self, rng: Random, integer: Sequence[Operation], floating: Sequence[Operation]
    ) -> None:
        self.rng = rng
        self.lines: list[str] = []
        self.variables: list[Variable] = []
        self._numbers = count(1)
        self._integer, self._floating = integer, floating
        # A fault tends to need several things of a kind together, so each function
        # keeps to a few types and operations.
        self._uniform_share = rng.choice((0.15, 0.5, 0.5, 0.85, 1))
        self._float_share = rng.choice((0, 0, 0.15, 0.6))
        self.integers = [*rng.sample(INTEGERS, rng.randint(1, 4)), U32]
        self._floats = rng.sample(FLOATS, rng.randint(1, 2))
        self._favourites = rng.sample(integer, rng.randint(2, 9))

    def chance(self, probability: float) -> bool:
        return self.rng.random() < probability

    def name(self) -> str:
        return f"v{next(self._numbers)}"

    def let(self, type_: Type | str, value: str) -> str:
        name = self.name()
        self.lines.append(f"{type_} {name} = {value};")
        return name

    @contextmanager
    def block(self, head: str = "") -> Iterator[None]:
        self.lines.append(f"{head} {{".lstrip())
        start, outer = len(self.lines), len(self.variables)
        yield
        self.lines[start:] = [*(f"  {line}" for line in self.lines[start:]), "}"]
        del self.variables[outer:]

    @contextmanager
    def uniform(self, *only: Variable) -> Iterator[None]:
        """Within this, leaves are among `only` or are the same in all lanes."""
        saved = self._uniform_share, self.variables
        self._uniform_share, self.variables = 1, list(only)
        yield
        self._uniform_share, self.variables = saved

    def isolated(self, write: Callable[[], str], known: Sequence[Variable] = ()) -> str:
        """An expression that depends on nothing but `known`, `lane` and the inputs."""
        start, saved = len(self.lines), self.variables
        self.variables = list(known)
        value = write()
        self.variables, lines = saved, " ".join(self.lines[start:])
        del self.lines[start:]
        return f"({{ {lines} {value}; }})"

    def any_type(self) -> Type:
        is_float = self.chance(self._float_share)
        return self.rng.choice(self._floats if is_float else self.integers)

    def constant(self, type_: Type) -> str:
        rng = self.rng
        if type_.is_float:
            return type_.cast(rng.choice(FLOAT_CONSTANTS))
        common = self.chance(0.85)
        value = rng.choice(INTEGER_CONSTANTS) if common else rng.getrandbits(64)
        return type_.cast(f"{value}ul")

    def load(self, type_: Type) -> str:
        index = self.rng.randrange(NEAR_INPUTS)
        if type_.is_float:
            if self.chance(0.5):
                return _from_bits(type_, self.load(type_.unsigned))
            return f"(({type_})(i8){self.load(U8)} * ({type_})0.25)"
        place = index if self.chance(self._uniform_share) else f"lane + {index}"
        if self.chance(0.25):
            return f"((GLOBAL const {type_} *)in)[{place}]"
        return type_.cast(f"in[{place}]")

    def convert(self, value: str, source: Type, result: Type) -> str:
        """By value where that is defined and exact on both sides, or else by bits."""
        if source == result:
            return value
        if source.is_float and not result.is_float:
            if self.chance(0.7):
                return result.cast(f"bits_{source}({value})")
            sign = self.rng.choice(("-", "__builtin_elementwise_abs"))
            signed = f"{sign}(number_{source}({value}))"
            return result.cast(f"{source.unsigned}_of_{source}({signed})")
        if result.is_float and not source.is_float:
            if self.chance(0.7):
                return result.cast(f"({I16 if result == F16 else source}){value}")
            return _from_bits(result, value)
        if (source, result) == (F64, F16):
            return result.cast(f"(f32)(f64)(f32){value}")
        return result.cast(value)

    def leaf(self, type_: Type) -> str:
        draw = self.rng.random()
        if draw < 0.55 and self.variables:
            recent = self.rng.choice(self.variables[-6:])
            return self.convert(recent.name, recent.type, type_)
        if draw < 0.72:
            return self.constant(type_)
        if draw < 0.77 and self._uniform_share < 1:
            return type_.cast("lane")
        return self.load(type_)

    def expression(self, type_: Type, depth: int) -> str:
        """It may add lines, which must come before the one that uses it."""
        if depth <= 0:
            return self.leaf(type_)
        if self.chance(0.15):
            source = self.any_type()
            return self.convert(self.expression(source, depth - 1), source, type_)
        if type_.is_float:
            operations = self._floating
        else:
            operations = self._favourites if self.chance(0.75) else self._integer
        operation = self.rng.choice(operations)
        return type_.cast(operation(Operands(self, type_, depth - 1)))

    def condition(self, depth: int) -> str:
        rng = self.rng
        type_, draw = self.any_type(), rng.random()
        if draw < 0.2 and depth > 0:
            left, joint = self.condition(depth - 1), rng.choice(("&&", "||", "^", "&"))
            return f"({left} {joint} {self.condition(depth - 1)})"
        if draw < 0.4:
            value = self.expression(rng.choice(self.integers), depth)
            bit = 1 << rng.choice((0, 0, 1, 3, 7))
            return f"(({value} & {bit}) {rng.choice(('==', '!='))} 0)"
        if draw < 0.5 and type_.is_float:
            a, b = (self.expression(type_, depth - 1) for _ in "ab")
            return f"(__builtin_islessgreater({a}, {b}))"
        left = self.expression(type_, depth)
        relation = rng.choice(("<", ">", "==", "!=", "<=", ">="))
        return f"({left} {relation} {self.expression(type_, depth - 1)})"


def _from_bits(type_: Type, bits: str) -> str:
    return f"number_{type_}({type_}_of_{type_.unsigned}({bits}))"


def bits_of(value: str, type_: Type) -> str:
    """An integer that tells the value from any other, but not one NaN from another."""
    return f"bits_{type_}({value})" if type_.is_float else value
