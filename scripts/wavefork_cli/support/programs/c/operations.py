"""Which operations the expressions of a seed are made of."""

from . import (
    bfloats,
    constants,
    divisions,
    floats,
    integers,
    lanes,
    packed,
    patterns,
    recasts,
    walks,
)
from .layout import has_bfloat
from .scope import Operation


def operations(seed: int, builtins: bool) -> tuple[list[Operation], list[Operation]]:
    """Those that give integers, and those that give floats."""
    integer = [*integers.OPERATIONS, *patterns.INTEGER, *recasts.INTEGER]
    integer += (*divisions.INTEGER, *packed.INTEGER, *walks.INTEGER)
    floating = [*floats.OPERATIONS, *patterns.FLOAT, *recasts.FLOAT, *packed.FLOAT]
    if has_bfloat(seed):
        floating += bfloats.FLOAT * 3
    if builtins:
        integer += lanes.INTEGER * 2 + constants.INTEGER * 3
        floating += lanes.FLOAT + constants.FLOAT * 2
    return integer, floating
