"""What a program, the GPU's harness and the host's harness agree on.

A program defines the functions in PHASES. Each work-item calls them in order, with a
barrier between, and gives each of them these, and then the kernel's own arguments:

%own      its inputs
%uniform  its workgroup's inputs
%results  its results
%work     global memory of its own, which is compared like a result
%buffer   a uniform pointer, which is %place bytes before %work
%row      a row of LDS; in the second phase, the one another work-item had in the first
%tally    LDS of the whole workgroup, which starts as zeros; the first phase changes it
          only by atomics whose order does not matter, and the second only reads it

So no program can have a data race.

An alloca in address space 3 stands for the work-item's part of a variable in LDS.
"""

from dataclasses import dataclass

from .builder import Type, Value, constant

PHASES = ("first", "second")
PARAMETERS = (
    "ptr addrspace(1) %own, ptr addrspace(4) %uniform, ptr addrspace(1) %results, "
    "ptr addrspace(1) %work, ptr addrspace(1) %buffer, i32 %place, "
    "ptr addrspace(3) %row, ptr addrspace(3) %tally"
)

GROUPS = 3
# More than one wave of either size, and the last one not full.
BLOCK = 72
ITEMS = GROUPS * BLOCK
# How many work-items further on the second phase's row of LDS is.
ROW_DISTANCE = 37

# Each input and each result takes one slot.
SLOT_BYTES = 16
MAX_SLOTS = 64
# The size of %work, of %row, and of the inputs that every program has.
REGION_BYTES = 64
REGION = f"[{REGION_BYTES} x i8]"
TALLY_BYTES = 128
# What a result holds if nothing is stored to it; llvm-amdgpu-run's pattern.
FILL = 0xA5


@dataclass(frozen=True)
class Argument:
    """An argument of the kernel, with the bit pattern of each lane."""

    type: Type
    patterns: tuple[int, ...]

    @property
    def value(self) -> Value:
        return constant(self.type, *self.patterns)

    @property
    def image(self) -> bytes:
        bits = sum(p << n * self.type.bits for n, p in enumerate(self.patterns))
        return bits.to_bytes(self.type.stride, "little")


@dataclass(frozen=True)
class Data:
    """The inputs of all work-items, and the room for each one's results."""

    inputs: bytes
    result_slots: int
    arguments: tuple[Argument, ...] = ()
    # How many of the kernel's parameters, from the first, are `inreg`.
    preloaded: int = 0
    kernel_attributes: str = ""
    # Inlined, the phases keep their uniform inputs in scalar registers.
    inlines_phases: bool = True
    # Unused bytes on the GPU's stack, so that offsets do not fit their instructions.
    ballast: int = 0

    @property
    def parameters(self) -> list[Value]:
        return [Value(a.type, f"%argument{n}") for n, a in enumerate(self.arguments)]

    @property
    def input_bytes(self) -> int:
        return len(self.inputs) // ITEMS

    @property
    def result_bytes(self) -> int:
        """The results, and then %work."""
        return self.result_slots * SLOT_BYTES + REGION_BYTES
