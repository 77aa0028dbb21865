"""What a program, the GPU's harness and the host's harness agree on.

A program defines the functions in PHASES. Each work-item calls them in order, with a
barrier between, and gives each four pointers: to its own inputs, to its workgroup's
inputs, to its own results, and to a row of LDS. In the second phase that row is the
one another work-item had in the first. So no program can have a data race.
"""

from dataclasses import dataclass

PHASES = ("first", "second")
PARAMETERS = (
    "ptr addrspace(1) %own, ptr addrspace(4) %uniform, "
    "ptr addrspace(1) %results, ptr addrspace(3) %row"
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
ROW_WORDS = 8
# What a result holds if nothing is stored to it; llvm-amdgpu-run's pattern.
FILL = 0xA5


@dataclass(frozen=True)
class Data:
    """The inputs of all work-items, and the room for each one's results."""

    inputs: bytes
    result_slots: int

    @property
    def input_bytes(self) -> int:
        return len(self.inputs) // ITEMS

    @property
    def result_bytes(self) -> int:
        return self.result_slots * SLOT_BYTES
