"""Random bit patterns, most of them near the places where arithmetic changes."""

import struct
from random import Random

from .builder import Type

_FLOAT_FORMATS = {16: ("e", 10), 32: ("f", 23), 64: ("d", 52)}
_PLAIN_FLOATS = (0.0, 0.0, 0.5, 1.0, 1.0, 1.5, 2.0, 3.0, 4.0, 0.1, 255.0, float("inf"))


def width(rng: Random, bits: int) -> int:
    """A width up to `bits`, most often a whole number of bytes."""
    if bits >= 8 and rng.random() < 0.7:
        return rng.randrange(8, bits + 1, 8)
    return rng.randint(1, bits)


def integer(rng: Random, bits: int) -> int:
    choices = (
        rng.choice((0, 1, -1, -1)),
        rng.choice((0, 1, -1)) + (1 << bits - 1),
        rng.randint(-16, 64),
        rng.randint(1, 9),
        (1 << width(rng, bits) - rng.getrandbits(1)) - rng.randint(0, 2),
        -(1 << width(rng, bits) - 1),
        rng.getrandbits(width(rng, bits)),
        rng.getrandbits(bits),
    )
    return rng.choice(choices) % (1 << bits)


def _fraction_bits(type_: Type) -> int:
    return 7 if type_.is_bfloat else _FLOAT_FORMATS[type_.bits][1]


def pattern(type_: Type, number: float) -> int:
    """The bits of a float that is close to the number."""
    code = "f" if type_.is_bfloat else _FLOAT_FORMATS[type_.bits][0]
    return int.from_bytes(struct.pack(f">{code}", number)[: type_.bits // 8])


def floating(rng: Random, type_: Type) -> int:
    bits, fraction = type_.bits, _fraction_bits(type_)
    top = (1 << bits - fraction - 1) - 1
    plain = pattern(type_, rng.choice(_PLAIN_FLOATS))
    moderate = (top // 2 + rng.randint(-8, 12)) << fraction
    extreme = rng.choice((0, 1, top - 1, top)) << fraction
    choices = (
        plain,
        plain,
        moderate | integer(rng, fraction),
        moderate | rng.getrandbits(fraction),
        extreme | integer(rng, fraction),
        rng.getrandbits(bits - 1),
    )
    magnitude = rng.choice(choices)
    if magnitude > top << fraction:
        magnitude |= 1 << fraction - 1  # Only quiet NaNs.
    return magnitude | rng.getrandbits(1) << bits - 1


def power_of_two(type_: Type, exponent: int) -> int:
    """The pattern of that float, or of infinity if it is too large."""
    bits, fraction = type_.bits, _fraction_bits(type_)
    top = (1 << bits - fraction - 1) - 1
    return min(top // 2 + exponent, top) << fraction


def lanes(rng: Random, type_: Type) -> list[int]:
    """A pattern for each lane of the type."""
    return [
        floating(rng, type_) if type_.is_float else integer(rng, type_.bits)
        for _ in range(type_.lanes)
    ]
