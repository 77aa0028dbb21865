"""The types of prelude.h, and the constants at which operations change behaviour."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Type:
    # "u", "i" or "f"
    kind: str
    bits: int

    def __str__(self) -> str:
        return f"{self.kind}{self.bits}"

    @property
    def is_float(self) -> bool:
        return self.kind == "f"

    @property
    def unsigned(self) -> "Type":
        return Type("u", self.bits)

    @property
    def signed(self) -> "Type":
        return Type("i", self.bits)

    @property
    def wrapping(self) -> "Type":
        """The type to compute in, which C does not promote to a signed one."""
        return Type("u", max(self.bits, 32))

    def cast(self, expression: str) -> str:
        return f"(({self})({expression}))"


INTEGERS = [Type(kind, bits) for bits in (8, 16, 32, 64) for kind in "ui"]
FLOATS = [Type("f", bits) for bits in (16, 32, 64)]
U8, I8, U16, I16, U32, I32, U64, I64 = INTEGERS
F16, F32, F64 = FLOATS

INTEGER_CONSTANTS = (
    *(0, 1, 2, 3, 7, 8, 15, 16, 24, 31, 32, 63, 64, 127, 128, 255, 256),
    *(0x7FFF, 0x8000, 0xFFFF, 0xFF00, 0xFFFFFF, 0x1000000),
    *(0x7FFFFFFF, 0x80000000, 0xFFFFFFFF, 0xFFFF0000, 0xFF00FF00),
    *(2**32, 2**63 - 1, 2**63, 2**64 - 1, 2**64 - 2, 2**64 - 2**32),
    *(4242, 1_000_000_000),
)
FLOAT_CONSTANTS = (
    *("0.0", "-0.0", "1.0", "-1.0", "0.5", "2.0", "4.0", "2.5", "-3.0", "255.0"),
    *("0.25", "__builtin_inf()", "1e-7"),
)
