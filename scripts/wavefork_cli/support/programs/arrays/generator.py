"""Generates kernels that use private arrays, free of undefined behaviour.

A kernel takes a buffer of input words, and leaves in `out[lane]` a hash of all
that it read from its arrays.
"""

from collections.abc import Callable
from dataclasses import dataclass
from math import gcd
from random import Random

from .datatypes import (
    I8,
    I32,
    DataType,
    integer,
    random_array,
    random_value_type,
    vector,
)

LANES = 8
INPUT_WORDS = 96
PRIVATE = "ptr addrspace(5)"
GLOBAL = "ptr addrspace(1)"
MAX_ARRAY_SIZE = 128
ARRAY_ALIGN = 16


@dataclass(frozen=True)
class Pointer:
    """A pointer with `room` bytes after it, and the type that it points to."""

    name: str
    room: int
    align: int
    pointee: DataType

    def __str__(self) -> str:
        return f"{PRIVATE} {self.name}"


def kernel_name(seed: int) -> str:
    return f"seed{seed}"


def generate_kernel(seed: int) -> str:
    """The IR of the kernel that `seed` stands for."""
    return _Kernel(seed).generate()


class _Kernel:
    def __init__(self, seed: int) -> None:
        self.seed = seed
        self.rng = Random(seed)
        self.lines: list[str] = []
        self.block = "entry"
        self.names = 0
        self.arrays: list[Pointer] = []
        # A plain kernel accesses its arrays only by their elements, so that
        # they become vectors of the declared type.
        self.plain = self.rng.random() < 0.35
        self.divergence = self.rng.choice((0.0, 0.5, 1.0))

    def generate(self) -> str:
        count = self.rng.randint(1, 3)
        for _ in range(count):
            limit = self.rng.choice((32, max(32, MAX_ARRAY_SIZE // count)))
            ty = random_array(self.rng, limit, structs=not self.plain)
            name = self.value(f"alloca {ty}, align {ARRAY_ALIGN}, addrspace(5)")
            self.arrays.append(Pointer(name, ty.size, ARRAY_ALIGN, ty))
        self.emit("%lane = call i32 @llvm.amdgcn.workitem.id.x()")
        self.emit(f"%own = getelementptr i32, {GLOBAL} %in, i32 %lane")
        self.emit(f"%hash = getelementptr i32, {GLOBAL} %out, i32 %lane")
        self.emit(f"store i32 0, {GLOBAL} %hash")
        for array in self.arrays:
            self.initialize(array)
        self.statements(self.rng.randint(2, 6), depth=0)
        for array in self.arrays:
            self.load(array, self.whole_type(array))
        body = "\n".join(self.lines)
        return (
            f"define amdgpu_kernel void @{kernel_name(self.seed)}"
            f"({GLOBAL} noalias %in, {GLOBAL} noalias %out) "
            '"amdgpu-flat-work-group-size"="1,64" '
            f"{{\nentry:\n{body}\n  ret void\n}}\n"
        )

    # Instructions and blocks

    def fresh(self, prefix: str) -> str:
        self.names += 1
        return f"{prefix}{self.names}"

    def emit(self, instruction: str) -> None:
        self.lines.append(f"  {instruction}")

    def value(self, instruction: str) -> str:
        name = self.fresh("%v")
        self.emit(f"{name} = {instruction}")
        return name

    def start(self, block: str) -> None:
        self.lines.append(f"{block}:")
        self.block = block

    def chance(self, probability: float) -> bool:
        return self.rng.random() < probability

    # Data

    def input_address(self, size: int) -> str:
        base = "%own" if self.chance(self.divergence) else "%in"
        word = self.rng.randrange(INPUT_WORDS - LANES - size // 4)
        return self.value(f"getelementptr i32, {GLOBAL} {base}, i32 {word}")

    def data(self, ty: DataType) -> str:
        return self.value(f"load {ty}, {GLOBAL} {self.input_address(ty.size)}, align 4")

    def below(self, bound: int) -> str:
        """A run-time i32 in the range [0, bound)."""
        low = self.value(f"and i32 {self.data(I32)}, 65535")
        return self.value(f"lshr i32 {self.value(f'mul i32 {low}, {bound}')}, 16")

    def condition(self) -> str:
        return self.value(f"icmp slt i32 {self.data(I32)}, 0")

    def observe(self, value: str, ty: DataType) -> None:
        """Mixes each bit of `value` into the hash."""
        for index, (_, member) in enumerate(ty.members):
            self.observe(self.value(f"extractvalue {ty} {value}, {index}"), member)
        if ty.members:
            return
        name = ty.name.replace("ptr", "i64")
        if name != ty.name:
            value = self.value(f"ptrtoint {ty} {value} to {name}")
        part = integer(gcd(ty.size, 4))
        count = ty.size // part.size
        parts_type = vector(count, part) if count > 1 else part
        parts = self.value(f"bitcast {name} {value} to {parts_type}")
        state = self.value(f"load i32, {GLOBAL} %hash")
        for index in range(count):
            word = parts
            if count > 1:
                word = self.value(f"extractelement {parts_type} {parts}, i32 {index}")
            if part != I32:
                word = self.value(f"zext {part} {word} to i32")
            scaled = self.value(f"mul i32 {state}, 16777619")
            state = self.value(f"add i32 {scaled}, {word}")
        self.emit(f"store i32 {state}, {GLOBAL} %hash")

    # Pointers

    def index(self, bound: int) -> str:
        """A typed index in the range [0, bound)."""
        if self.chance(0.25):
            return f"i32 {self.rng.randrange(bound)}"
        index = self.below(bound)
        holders = [array for array in self.arrays if array.pointee.leaf == I32]
        if holders and self.chance(0.4):
            # As in a[b[0]]
            holder = self.rng.choice(holders)
            self.emit(f"store i32 {index}, {holder}")
            index = self.value(f"load i32, {holder}")
        if self.chance(0.2):
            return f"i64 {self.value(f'zext i32 {index} to i64')}"
        return f"i32 {index}"

    def member_pointer(self) -> Pointer:
        """Descends into an array, with one GEP or a chain of them."""
        at = self.rng.choice(self.arrays)
        ty, align, indices = at.pointee, at.align, ""
        while ty.members:
            if ty.is_array:
                indices += f", {self.index(len(ty.members))}"
                ty = ty.members[0][1]
                align = gcd(align, ty.stride)
            else:
                field = self.rng.randrange(len(ty.members))
                indices += f", i32 {field}"
                offset, ty = ty.members[field]
                align = gcd(align, offset)
            stop = not ty.members or (not self.plain and self.chance(0.25))
            if stop or self.chance(0.5):
                gep = f"getelementptr inbounds {at.pointee}, {at}, i32 0{indices}"
                at, indices = Pointer(self.value(gep), ty.size, align, ty), ""
            if stop:
                break
        return at

    def byte_pointer(self) -> Pointer:
        array = self.rng.choice(self.arrays)
        ty = random_value_type(self.rng, array.room)
        step = self.rng.choice((1, 2, 4, 4, 8))
        last = array.room - ty.size
        if self.chance(0.3):
            offset = str(self.rng.randint(0, last // step) * step)
        elif self.chance(0.5):
            offset = self.value(f"mul i32 {self.below(last // step + 1)}, {step}")
        else:
            # Only the access tells the alignment of this offset.
            rough = self.below(last + 1)
            excess = self.value(f"and i32 {rough}, {step - 1}")
            offset = self.value(f"sub i32 {rough}, {excess}")
        if self.chance(0.3):
            end = self.value(f"getelementptr i8, {array}, i32 {array.room}")
            back = self.value(f"sub i32 {offset}, {array.room}")
            name = self.value(f"getelementptr i8, {PRIVATE} {end}, i32 {back}")
        else:
            name = self.value(f"getelementptr i8, {array}, i32 {offset}")
        return Pointer(name, ty.size, step, ty)

    def either(self, name: str, first: Pointer, second: Pointer) -> Pointer:
        smaller = min(first, second, key=lambda pointer: pointer.room)
        align = min(first.align, second.align)
        return Pointer(name, smaller.room, align, smaller.pointee)

    def selected_pointer(self) -> Pointer:
        first, second = self.pointer(), self.pointer()
        name = self.value(f"select i1 {self.condition()}, {first}, {second}")
        return self.either(name, first, second)

    def phi_pointer(self) -> Pointer:
        first, before = self.pointer(), self.block
        side, join = self.fresh("side"), self.fresh("join")
        self.emit(f"br i1 {self.condition()}, label %{side}, label %{join}")
        self.start(side)
        second, after = self.pointer(), self.block
        self.emit(f"br label %{join}")
        self.start(join)
        edges = f"[{first.name}, %{before}], [{second.name}, %{after}]"
        return self.either(self.value(f"phi {PRIVATE} {edges}"), first, second)

    def laundered_pointer(self) -> Pointer:
        at = self.pointer()
        name = self.value(f"call {PRIVATE} @llvm.launder.invariant.group({at})")
        return self.either(name, at, at)

    def pointer(self) -> Pointer:
        if self.plain:
            return self.member_pointer()
        makers: dict[Callable[[], Pointer], int] = {
            self.member_pointer: 12,
            self.byte_pointer: 4,
            self.selected_pointer: 2,
            self.phi_pointer: 2,
            self.laundered_pointer: 1,
        }
        return self.rng.choices(list(makers), list(makers.values()))[0]()

    # Statements

    def whole_type(self, array: Pointer) -> DataType:
        """A vector that covers `array`."""
        part = integer(gcd(array.room, 4))
        return vector(array.room // part.size, part)

    def access_type(self, at: Pointer) -> DataType:
        if self.plain or (at.pointee.is_dense and self.chance(0.6)):
            return at.pointee
        return random_value_type(self.rng, at.room)

    def load(self, at: Pointer, ty: DataType) -> None:
        self.observe(self.value(f"load {ty}, {at}, align {at.align}"), ty)

    def store(self, at: Pointer, ty: DataType) -> None:
        self.emit(f"store {ty} {self.data(ty)}, {at}, align {at.align}")

    def memset(self, at: Pointer, length: str) -> None:
        self.emit(
            f"call void @llvm.memset({at}, i8 {self.data(I8)}, i32 {length}, i1 0)"
        )

    def transfer(self, name: str, to: str, source: str, length: int) -> None:
        self.emit(f"call void @llvm.{name}({to}, {source}, i32 {length}, i1 0)")

    def copy_in(self, at: Pointer, length: int) -> None:
        source = f"{GLOBAL} align 4 {self.input_address(length)}"
        self.transfer("memcpy", _aligned(at), source, length)

    def initialize(self, array: Pointer) -> None:
        if self.chance(0.2):
            self.memset(array, str(array.room))
        elif self.plain or self.chance(0.5):
            self.store(array, self.whole_type(array))
        else:
            self.copy_in(array, array.room)

    def block_operation(self) -> None:
        at = self.rng.choice(self.arrays) if self.chance(0.3) else self.pointer()
        length = at.room if self.chance(0.5) else self.rng.randint(0, at.room)
        kind = self.rng.randrange(5)
        if kind == 0:
            self.memset(at, str(length))
        elif kind == 1:
            step = self.rng.choice((1, 4))
            self.memset(
                at, self.value(f"mul i32 {self.below(length // step + 1)}, {step}")
            )
        elif kind == 2:
            self.copy_in(at, length)
        elif kind == 3:
            hashed = self.value(f"load i32, {GLOBAL} %hash")
            self.transfer("memcpy", f"{GLOBAL} %hash", _aligned(at), min(length, 4))
            self.observe(hashed, I32)
        else:
            source = self.pointer()
            length = min(length, source.room)
            self.transfer("memmove", _aligned(at), _aligned(source), length)

    def loop(self, start: str, body: Callable[[str], tuple[str, str]]) -> None:
        """Loops over a typed value. `body` gives its next value and the exit test."""
        before, head, done = self.block, self.fresh("loop"), self.fresh("done")
        ty, first = start.rsplit(" ", 1)
        self.emit(f"br label %{head}")
        self.start(head)
        current, position = self.fresh("%v"), len(self.lines)
        following, finished = body(current)
        edges = f"[{first}, %{before}], [{following}, %{self.block}]"
        self.lines.insert(position, f"  {current} = phi {ty} {edges}")
        self.emit(f"br i1 {finished}, label %{done}, label %{head}")
        self.start(done)

    def counted_loop(self, depth: int) -> None:
        def body(count: str) -> tuple[str, str]:
            self.statements(2, depth + 1)
            following = self.value(f"sub i32 {count}, 1")
            return following, self.value(f"icmp eq i32 {count}, 0")

        self.loop(f"i32 {self.below(3)}", body)

    def pointer_loop(self) -> None:
        """Walks a pointer over an array, upwards or downwards."""
        array = self.rng.choice(self.arrays)
        element = array.pointee.members[0][1]
        last = len(array.pointee.members) - 1
        end = self.value(f"getelementptr {element}, {array}, i32 {last}")
        up = self.chance(0.5)
        first, final = (array.name, end) if up else (end, array.name)
        test = self.rng.choice(("eq", "uge" if up else "ule"))

        def body(name: str) -> tuple[str, str]:
            at = Pointer(name, element.size, gcd(ARRAY_ALIGN, element.stride), element)
            self.load(at, self.access_type(at))
            self.store(at, self.access_type(at))
            step = self.value(f"getelementptr {element}, {at}, i32 {1 if up else -1}")
            return step, self.value(f"icmp {test} {at}, {final}")

        self.loop(f"{PRIVATE} {first}", body)

    def branch(self, depth: int) -> None:
        side, join = self.fresh("side"), self.fresh("join")
        self.emit(f"br i1 {self.condition()}, label %{side}, label %{join}")
        self.start(side)
        self.statements(2, depth + 1)
        self.emit(f"br label %{join}")
        self.start(join)

    def copy_whole(self, depth: int) -> None:
        """Saves an array as one value, and restores it in a later block."""
        array = self.rng.choice(self.arrays)
        ty = self.whole_type(array)
        saved = self.value(f"load {ty}, {array}, align {array.align}")
        self.branch(depth)
        self.emit(f"store {ty} {saved}, {array}, align {array.align}")

    def statements(self, count: int, depth: int) -> None:
        for _ in range(count):
            kind = self.rng.randrange(13 if depth < 2 else 9)
            if kind == 12:
                self.copy_whole(depth)
            elif kind == 11:
                self.counted_loop(depth)
            elif kind == 10:
                self.branch(depth)
            elif kind == 9 and not self.plain:
                self.pointer_loop()
            elif kind >= 6 and not self.plain:
                self.block_operation()
            else:
                at = self.pointer()
                (self.load if kind % 2 else self.store)(at, self.access_type(at))


def _aligned(pointer: Pointer) -> str:
    return f"{PRIVATE} align {pointer.align} {pointer.name}"
