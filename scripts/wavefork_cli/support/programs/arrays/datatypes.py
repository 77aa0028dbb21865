"""The IR types of generated arrays, with the layout that GPU and host share."""

from dataclasses import dataclass
from random import Random


@dataclass(frozen=True)
class DataType:
    """An IR type. Only aggregates have members, as pairs of offset and type."""

    name: str
    size: int
    align: int
    members: tuple[tuple[int, "DataType"], ...] = ()

    @property
    def stride(self) -> int:
        """The size with padding: the distance between elements of an array."""
        return _round_up(self.size, self.align)

    @property
    def is_array(self) -> bool:
        return self.name.startswith("[")

    @property
    def is_dense(self) -> bool:
        """Whether a store of this type defines each of its bytes."""
        return not self.members or (
            all(member.is_dense for _, member in self.members)
            and sum(member.size for _, member in self.members) == self.size
        )

    @property
    def leaf(self) -> "DataType":
        """The first scalar or vector inside this type."""
        return self.members[0][1].leaf if self.members else self

    def __str__(self) -> str:
        return self.name


def _round_up(size: int, align: int) -> int:
    return -(-size // align) * align


def integer(size: int) -> DataType:
    return DataType(f"i{size * 8}", size, min(size, 8))


def vector(count: int, element: DataType) -> DataType:
    size = count * element.size
    return DataType(f"<{count} x {element}>", size, 1 << (size - 1).bit_length())


def array(count: int, element: DataType) -> DataType:
    members = tuple((index * element.stride, element) for index in range(count))
    return DataType(
        f"[{count} x {element}]", count * element.stride, element.align, members
    )


def struct(fields: list[DataType], packed: bool) -> DataType:
    members = []
    size = 0
    for field in fields:
        offset = size if packed else _round_up(size, field.align)
        members.append((offset, field))
        size = offset + field.stride
    align = 1 if packed else max(field.align for field in fields)
    name = "{" + ", ".join(field.name for field in fields) + "}"
    return DataType(
        f"<{name}>" if packed else name, _round_up(size, align), align, tuple(members)
    )


I8, I16, I32, I64 = (integer(size) for size in (1, 2, 4, 8))
SCALARS = (
    I8,
    I16,
    I32,
    I64,
    DataType("half", 2, 2),
    DataType("float", 4, 4),
    DataType("double", 8, 8),
    DataType("ptr", 8, 8),
)


def random_value_type(rng: Random, limit: int) -> DataType:
    """A scalar or vector of at most `limit` bytes."""
    scalar = rng.choice([scalar for scalar in SCALARS if scalar.size <= limit])
    counts = [count for count in (2, 3, 4) if count * scalar.size <= min(limit, 16)]
    return (
        vector(rng.choice(counts), scalar) if counts and rng.random() < 0.3 else scalar
    )


def random_array(rng: Random, limit: int, structs: bool) -> DataType:
    """An array of at most `limit` bytes, which must be 32 or more."""
    element = random_value_type(rng, 16)
    if structs and rng.random() < 0.5:
        fields = [random_value_type(rng, 8) for _ in range(rng.randint(1, 3))]
        if rng.random() < 0.3:
            fields.append(array(rng.randint(2, 3), rng.choice((I8, I16, I32))))
        candidate = struct(fields, packed=rng.random() < 0.2)
        if 2 * candidate.stride <= limit:
            element = candidate
    if 6 * element.stride <= limit and rng.random() < 0.25:
        element = array(rng.randint(2, 3), element)
    return array(rng.randint(2, limit // element.stride), element)
