"""Turns the two sides' results into ratios, and finds what got worse."""

import math
import statistics
from collections.abc import Sequence
from dataclasses import dataclass

from .runner import Compiled

RESOURCES = ("vgprs", "scratch", "occupancy")
CODE_METRICS = ("cycles", "instructions", *RESOURCES)
# An estimate of cycles that is worse by less than this means nothing.
_TOLERANCE = {"cycles": 1.03}
METRICS = ("time", "memory", *CODE_METRICS)


@dataclass(frozen=True)
class Pair:
    """One figure on both sides."""

    stock: float
    fork: float

    @property
    def ratio(self) -> float:
        if self.stock == 0:
            return math.inf if self.fork else 1.0
        return self.fork / self.stock


@dataclass(frozen=True)
class Regression:
    function: str
    is_kernel: bool
    changes: dict[str, Pair]
    """The figures that got worse."""


@dataclass(frozen=True)
class Comparison:
    """A unit that both sides compiled."""

    figures: dict[str, Pair]
    identical: bool
    regressions: list[Regression]


def compare(stock: Compiled, fork: Compiled) -> Comparison:
    before, after = stock.code.functions, fork.code.functions
    summed: dict[str, list[Pair]] = {metric: [] for metric in ("cycles", *RESOURCES)}
    regressions = []
    for name, old in before.items():
        if name not in after:
            continue
        changes = {}
        for metric in CODE_METRICS:
            values = getattr(old, metric), getattr(after[name], metric)
            if None in values:
                continue
            pair = Pair(*values)
            if _badness(metric, pair.ratio) > _badness(
                metric, _TOLERANCE.get(metric, 1)
            ):
                changes[metric] = pair
            # A kernel's resources already cover the functions that it calls.
            if metric in summed and (old.is_kernel or metric not in RESOURCES):
                summed[metric].append(pair)
        if changes:
            regressions.append(Regression(name, old.is_kernel, changes))

    figures = {
        "time": Pair(stock.cost.seconds, fork.cost.seconds),
        "memory": Pair(stock.cost.peak_bytes, fork.cost.peak_bytes),
        "instructions": Pair(
            sum(function.instructions for function in before.values()),
            sum(function.instructions for function in after.values()),
        ),
        **{metric: _sum(pairs) for metric, pairs in summed.items()},
    }
    return Comparison(figures, stock.code.digest == fork.code.digest, regressions)


@dataclass(frozen=True)
class Summary:
    """One metric over all units."""

    total: Pair
    geomean: float | None
    """None if a unit's ratio is zero or infinite, as that of scratch can be."""
    worst: float


def summarize(comparisons: Sequence[Comparison]) -> dict[str, Summary]:
    """Each metric's summary; empty if there is no unit to summarize."""
    summaries = {}
    for metric in METRICS if comparisons else ():
        pairs = [comparison.figures[metric] for comparison in comparisons]
        ratios = [pair.ratio for pair in pairs]
        has_mean = all(0 < ratio < math.inf for ratio in ratios)
        summaries[metric] = Summary(
            total=_sum(pairs),
            geomean=statistics.geometric_mean(ratios) if has_mean else None,
            worst=max(ratios, key=lambda ratio: _badness(metric, ratio)),
        )
    return summaries


def _sum(pairs: Sequence[Pair]) -> Pair:
    return Pair(sum(pair.stock for pair in pairs), sum(pair.fork for pair in pairs))


def _badness(metric: str, ratio: float) -> float:
    return -ratio if metric == "occupancy" else ratio
