"""Types, values and a builder for LLVM IR as text."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

_FLOAT_NAMES = {16: "half", 32: "float", 64: "double"}


@dataclass(frozen=True)
class Type:
    bits: int
    is_float: bool = False
    lanes: int = 1
    is_bfloat: bool = False

    @staticmethod
    def parse(text: str) -> "Type":
        *count, name = text.strip("<>").split(" x ")
        lanes = int(count[0]) if count else 1
        if name == "bfloat":
            return Type(16, True, lanes, True)
        for bits, float_name in _FLOAT_NAMES.items():
            if name == float_name:
                return Type(bits, True, lanes)
        return Type(int(name.removeprefix("i")), False, lanes)

    def __str__(self) -> str:
        name = _FLOAT_NAMES[self.bits] if self.is_float else f"i{self.bits}"
        name = "bfloat" if self.is_bfloat else name
        return name if self.lanes == 1 else f"<{self.lanes} x {name}>"

    @property
    def suffix(self) -> str:
        """The type as the name of an intrinsic spells it."""
        name = f"{'f' if self.is_float else 'i'}{self.bits}"
        name = "bf16" if self.is_bfloat else name
        return name if self.lanes == 1 else f"v{self.lanes}{name}"

    @property
    def size(self) -> int:
        """The width of the whole value, in bits."""
        return self.bits * self.lanes

    @property
    def element(self) -> "Type":
        return self.times(1)

    @property
    def stride(self) -> int:
        """The bytes that the type takes in an array."""
        return 1 << ((self.size - 1) // 8).bit_length()

    def times(self, lanes: int) -> "Type":
        """The same element, with so many lanes."""
        return replace(self, lanes=lanes)

    def integer(self, bits: int) -> "Type":
        """The integer type of this width with as many lanes."""
        return Type(bits, False, self.lanes)

    def floating(self, bits: int) -> "Type":
        return Type(bits, True, self.lanes)


I1, I8, I32, I64 = Type(1), Type(8), Type(32), Type(64)


@dataclass(frozen=True)
class Value:
    type: Type
    name: str

    def __str__(self) -> str:
        return f"{self.type} {self.name}"


def constant(type_: Type, *patterns: int) -> Value:
    """The constant with these bit patterns in its lanes, or with one in all."""
    element = type_.element
    names = [str(pattern % (1 << element.bits)) for pattern in patterns]
    if element.is_float:
        names = [f"bitcast (i{element.bits} {name} to {element})" for name in names]
    if type_.lanes == 1:
        return Value(type_, names[0])
    names *= type_.lanes // len(names)
    return Value(type_, f"<{', '.join(f'{element} {name}' for name in names)}>")


def unused(on_host: str, on_gpu: str = "poison") -> str:
    """An operand that no result depends on. llvm-reduce sees only the host's."""
    return f"{on_host}/*{on_gpu}*/"


def structure(types: Sequence[Type]) -> str:
    return f"{{ {', '.join(map(str, types))} }}"


@dataclass
class Builder:
    """Collects the body of one function."""

    lines: list[str] = field(default_factory=lambda: ["entry:"])
    block: str = "entry"
    count: int = 0
    # Keeps the values apart from another builder's in the same function.
    prefix: str = "v"

    def fresh(self, stem: str) -> str:
        self.count += 1
        return f"{stem}{self.count}"

    def do(self, instruction: str) -> None:
        self.lines.append(f"  {instruction}")

    def named(self, instruction: str) -> str:
        name = self.fresh(f"%{self.prefix}")
        self.do(f"{name} = {instruction}")
        return name

    def emit(self, type_: Type, instruction: str) -> Value:
        return Value(type_, self.named(instruction))

    def start(self, block: str) -> None:
        self.lines.append(f"{block}:")
        self.block = block

    def alloca(self, what: str, align: int = 16, space: int = 5) -> str:
        name = self.fresh("%a")
        line = f"  {name} = alloca {what}, align {align}, addrspace({space})"
        self.lines.insert(1, line)
        return name

    def binary(self, opcode: str, left: Value, right: Value | int) -> Value:
        if isinstance(right, int):
            right = constant(left.type, right)
        return self.emit(left.type, f"{opcode} {left}, {right.name}")

    def compare(self, predicate: str, left: Value, right: Value) -> Value:
        opcode = "fcmp" if left.type.is_float else "icmp"
        return self.emit(
            left.type.integer(1), f"{opcode} {predicate} {left}, {right.name}"
        )

    def select(self, condition: Value, true: Value, false: Value) -> Value:
        return self.emit(true.type, f"select {condition}, {true}, {false}")

    def cast(self, opcode: str, value: Value, type_: Type) -> Value:
        if value.type == type_:
            return value
        return self.emit(type_, f"{opcode} {value} to {type_}")

    def resize(self, value: Value, bits: int, signed: bool = False) -> Value:
        extend = "sext" if signed else "zext"
        opcode = "trunc" if bits < value.type.bits else extend
        return self.cast(opcode, value, value.type.integer(bits))

    def call(self, type_: Type, callee: str, *arguments: Value | str) -> Value:
        listed = ", ".join(map(str, arguments))
        return self.emit(type_, f"call {type_} {callee}({listed})")

    def intrinsic(self, name: str, first: Value, *rest: Value | str) -> Value:
        """Call an intrinsic whose result has the type of its first argument."""
        return self.call(first.type, f"@llvm.{name}.{first.type.suffix}", first, *rest)

    def shuffle(self, left: Value, right: Value, picks: Sequence[int]) -> Value:
        if len(picks) == 1:
            source = (left, right)[picks[0] // left.type.lanes]
            return self.extract(source, constant(I32, picks[0] % left.type.lanes))
        mask = constant(I32.times(len(picks)), *picks)
        type_ = left.type.times(len(picks))
        return self.emit(type_, f"shufflevector {left}, {right}, {mask}")

    def extract(self, vector: Value, index: Value) -> Value:
        return self.emit(vector.type.element, f"extractelement {vector}, {index}")

    def pack(self, values: Sequence[Value]) -> str:
        """The name of a structure that holds the values."""
        kind, name = structure([value.type for value in values]), "zeroinitializer"
        for index, value in enumerate(values):
            name = self.named(f"insertvalue {kind} {name}, {value}, {index}")
        return name

    def unpack(self, types: Sequence[Type], name: str) -> list[Value]:
        return [
            self.emit(type_, f"extractvalue {structure(types)} {name}, {index}")
            for index, type_ in enumerate(types)
        ]

    def merge(self, left: Value, right: Value) -> Value:
        """A value that depends on all of both."""
        if left.type.is_float:
            return self.binary("fadd", left, right)
        return self.binary("xor" if left.type.bits == 1 else "add", left, right)

    def without_nan(self, value: Value) -> Value:
        """Replace a NaN, whose sign and payload LLVM leaves open, by a number."""
        if not value.type.is_float:
            return value
        is_nan = self.compare("uno", value, value)
        return self.select(is_nan, constant(value.type, 0x1234), value)
