"""The state in which an expression is generated."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from random import Random

from . import layout, numbers
from .builder import I8, I32, Builder, Type, Value, constant

INTEGERS = [Type(bits) for bits in (8, 16, 16, 32, 32, 32, 32, 32, 64, 64, 128)]
ODD_INTEGERS = [Type(bits) for bits in (2, 7, 12, 24, 24, 33, 48, 48, 65, 96)]
FLOATS = [Type(bits, True) for bits in (16, 32, 32, 64)]
VECTORS = [
    *(Type(bits, False, n) for bits, n in ((8, 4), (16, 2), (16, 4), (32, 2), (32, 4))),
    *(Type(bits, True, n) for bits, n in ((16, 2), (16, 4), (32, 2))),
]
ODD_VECTORS = [
    *(Type(bits, False, n) for bits in (1, 8, 16, 32) for n in (2, 3, 5, 6, 8)),
    *(Type(bits, True, n) for bits in (16, 32) for n in (3, 4, 5, 6)),
    *(Type(64, is_float, n) for is_float in (False, True) for n in (2, 3)),
]
LONG_VECTORS = [
    *(Type(bits, False, n) for bits in (1, 8, 16, 32) for n in (7, 9, 12, 16)),
    *(Type(bits, True, n) for bits in (16, 32) for n in (7, 8, 11, 16)),
    *(Type(64, is_float, n) for is_float in (False, True) for n in (4, 5, 8)),
]
BFLOATS = [Type(16, True, n, True) for n in (1, 1, 2, 2, 3, 4)]
# The widest value that a production asks for, in bits.
MAX_SIZE = 512

# Makes a value of the type from smaller expressions, or declines with None.
Production = Callable[["Scope", Type], Value | None]


@dataclass
class Module:
    """What the functions of a program share."""

    rng: Random
    # The type of the elements of each input slot.
    inputs: list[Type] = field(default_factory=list)
    arguments: list[Value] = field(default_factory=list)
    # GlobalISel hands a function with a bfloat to SelectionDAG.
    has_bfloat: bool = False
    has_calls: bool = False
    # A kernel with an indirect call gets those of all programs in its module.
    variables_left: int = 1
    functions: list[str] = field(default_factory=list)

    def define(self, text: str) -> str:
        """Add a function or a constant, in which @SELF stands for its new name."""
        name = f"@symbol{len(self.functions)}"
        self.functions.append(text.replace("@SELF", name))
        return name


@dataclass
class Scope:
    module: Module
    code: Builder = field(default_factory=Builder)
    productions: Sequence[Production] = ()
    # Which phase the function is, if it is one.
    phase: str | None = None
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

    def any_type(self) -> Type:
        kinds = (INTEGERS, INTEGERS, FLOATS, VECTORS, ODD_VECTORS, ODD_INTEGERS)
        return self.rng.choice(self.rng.choice(kinds))

    def constant(self, type_: Type) -> Value:
        patterns = numbers.lanes(self.rng, type_)
        # Equal neighbours become splats once the vector has been split.
        pairs = [patterns[lane // 2] for lane in range(len(patterns))]
        shapes = (patterns[:1], pairs, patterns)
        return constant(type_, *self.rng.choices(shapes, (2, 1, 1))[0])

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

    def uniform(self, type_: Type) -> Value:
        """A value that is the same in all lanes."""
        if not self.phase or self.chance(0.2):
            return self.constant(type_)
        uniformity, self.uniformity = self.uniformity, 1
        value = self._leaf(type_)
        self.uniformity = uniformity
        return value

    @contextmanager
    def nested(self) -> Iterator[None]:
        """Forget afterwards the values of code that may not run."""
        count = len(self.known)
        yield
        del self.known[count:]

    @contextmanager
    def shallow(self, most: int) -> Iterator[None]:
        """Give the expressions inside no more than so many levels."""
        depth, self.depth = self.depth, min(self.depth, most)
        yield
        self.depth = depth

    def _leaf(self, type_: Type) -> Value:
        if not self.phase:
            return self.convert(self.rng.choice(self.known), type_)
        arguments = self.module.arguments
        if arguments and self.chance(self.uniformity / 4):
            same = [value for value in arguments if value.type == type_]
            return self.convert(self.rng.choice(same or arguments), type_)
        stored = type_
        if not type_.is_float:
            stored = type_.integer(8 * type_.element.stride)
        room = 8 * layout.SLOT_BYTES // stored.bits
        if stored.lanes <= room:
            return self.code.cast("trunc", self._load(stored), type_)
        if room == 1:
            return self.convert(self._load(I8.times(layout.SLOT_BYTES)), type_)
        left, right = (self._load(stored.times(room)) for _ in range(2))
        picks = [lane % (2 * room) for lane in range(stored.lanes)]
        return self.code.cast("trunc", self.code.shuffle(left, right, picks), type_)

    def _load(self, type_: Type) -> Value:
        inputs = self.module.inputs
        slots = [slot for slot, kind in enumerate(inputs) if kind == type_.element]
        if len(slots) < 3:
            slots = [len(inputs)]
            inputs.append(type_.element)
        space, base = (4, "%uniform") if self.chance(self.uniformity) else (1, "%own")
        pointer = f"ptr addrspace({space})"
        inside = self.rng.randrange(0, layout.SLOT_BYTES, type_.stride)
        offset = self.rng.choice(slots) * layout.SLOT_BYTES + inside
        address = self.code.named(f"getelementptr i8, {pointer} {base}, i32 {offset}")
        align = inside & -inside or layout.SLOT_BYTES
        return self.code.emit(
            type_, f"load {type_}, {pointer} {address}, align {align}"
        )

    def convert(self, value: Value, type_: Type) -> Value:
        """Make a value of the type out of any other."""
        if value.type == type_:
            return value
        code, size = self.code, value.type.size
        bits = code.cast("bitcast", code.without_nan(value), Type(size))
        if size > type_.size:
            top = code.binary("lshr", bits, size - type_.size)
            bits = code.binary("xor", bits, top)
        bits = code.resize(bits, type_.size, signed=True)
        bits = code.cast("bitcast", bits, type_.integer(type_.bits))
        return code.cast("sitofp", bits, type_)
