"""The state in which an expression is generated."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from random import Random

from . import layout, numbers
from .builder import I32, Builder, Type, Value, constant

INTEGERS = [Type(bits) for bits in (8, 16, 16, 32, 32, 32, 32, 32, 64, 64, 128)]
ODD_INTEGERS = [Type(bits) for bits in (7, 24, 33, 48, 96)]
FLOATS = [Type(bits, True) for bits in (16, 32, 32, 64)]
VECTORS = [
    *(Type(bits, False, n) for bits, n in ((8, 4), (16, 2), (16, 4), (32, 2), (32, 4))),
    *(Type(bits, True, n) for bits, n in ((16, 2), (16, 4), (32, 2))),
]

# Makes a value of the type from smaller expressions, or declines with None.
Production = Callable[["Scope", Type], Value | None]


@dataclass
class Module:
    """What the functions of a program share."""

    rng: Random
    # The type of each input slot.
    inputs: list[Type] = field(default_factory=list)
    functions: list[str] = field(default_factory=list)


@dataclass
class Scope:
    module: Module
    code: Builder = field(default_factory=Builder)
    productions: Sequence[Production] = ()
    # Whether the function has the pointers of a phase.
    is_phase: bool = False
    # How likely an input is to be the same in all lanes.
    uniformity: float = 0.0
    # How likely an operand is to be a value that exists already.
    sharing: float = 0.2
    # How many more levels the expression may have.
    depth: int = 0
    # The values that dominate the insertion point.
    known: list[Value] = field(default_factory=list)

    @property
    def rng(self) -> Random:
        return self.module.rng

    def chance(self, probability: float) -> bool:
        return self.rng.random() < probability

    def constant(self, type_: Type) -> Value:
        patterns = numbers.lanes(self.rng, type_)
        return constant(type_, *(patterns[:1] if self.chance(0.5) else patterns))

    def value(self, type_: Type) -> Value:
        """Any expression of the type."""
        same = [value for value in self.known if value.type == type_]
        if len(same) > 1 and self.chance(self.sharing):
            return self.rng.choice(same)
        result = None
        if self.depth > 0:
            depth, self.depth = self.depth, self.depth - self.rng.choice((1, 1, 2))
            for production in self.rng.sample(self.productions, len(self.productions)):
                if result := production(self, type_):
                    break
            self.depth = depth
        self.known.append(result or self._leaf(type_))
        return self.known[-1]

    def operand(self, type_: Type) -> Value:
        """An expression or, at times, a constant."""
        return self.constant(type_) if self.chance(0.2) else self.value(type_)

    def below(self, limit: int, type_: Type = I32) -> Value:
        """An integer from 0 up to, but without, `limit`."""
        if self.chance(0.3):
            return constant(type_, self.rng.randrange(limit))
        if limit.bit_count() == 1:
            return self.code.binary("and", self.value(type_), limit - 1)
        return self.code.binary("urem", self.value(type_), limit)

    @contextmanager
    def nested(self) -> Iterator[None]:
        """Forget afterwards the values of code that may not run."""
        count = len(self.known)
        yield
        del self.known[count:]

    def _leaf(self, type_: Type) -> Value:
        if not self.is_phase:
            return self._convert(self.rng.choice(self.known), type_)
        stored = replace(type_, bits=max(8, 1 << (type_.bits - 1).bit_length()))
        if type_.bits == 1 or stored.size > 8 * layout.SLOT_BYTES:
            return self._convert(self._leaf(I32), type_)

        inputs = self.module.inputs
        slots = [slot for slot, kind in enumerate(inputs) if kind == stored]
        if len(slots) < 4 and len(inputs) < layout.MAX_SLOTS:
            slots = [len(inputs)]
            inputs.append(stored)
        if not slots:
            return self.constant(type_)
        space, base = (4, "%uniform") if self.chance(self.uniformity) else (1, "%own")
        pointer = f"ptr addrspace({space})"
        offset = self.rng.choice(slots) * layout.SLOT_BYTES
        address = self.code.named(f"getelementptr i8, {pointer} {base}, i32 {offset}")
        loaded = self.code.emit(stored, f"load {stored}, {pointer} {address}, align 16")
        return self.code.cast("trunc", loaded, type_)

    def _convert(self, value: Value, type_: Type) -> Value:
        """Make a value of the type out of any other."""
        if value.type == type_:
            return value
        code = self.code
        bits = code.cast("bitcast", code.without_nan(value), Type(value.type.size))
        bits = code.resize(bits, type_.size, signed=True)
        bits = code.cast("bitcast", bits, type_.integer(type_.bits))
        return code.cast("sitofp", bits, type_)
