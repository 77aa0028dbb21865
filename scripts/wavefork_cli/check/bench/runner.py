"""Compiles every unit with both toolchains, in turns."""

import tempfile
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

from . import assembly, cycles
from .measure import CompileFailure, Cost, measure, reload_from_disk


@dataclass(frozen=True)
class Side:
    """One of the two toolchains, and the flags that its llc gets."""

    name: str
    bin_dir: Path
    llc_flags: tuple[str, ...]


class Unit(Protocol):
    """One module for one GPU."""

    @property
    def name(self) -> str:
        """What the report calls it."""

    @property
    def gpu(self) -> str | None:
        """None if the module names its own."""

    def bitcode(self, side: Side, timeout: int) -> Path:
        """The input for this side's llc. Raises CompileFailure if there is none."""


@dataclass(frozen=True)
class Compiled:
    cost: Cost
    code: assembly.Code


Outcome = Compiled | CompileFailure


@dataclass(frozen=True)
class Result:
    unit: str
    stock: Outcome
    fork: Outcome


def run(
    units: Sequence[Unit],
    stock: Side,
    fork: Side,
    repeat: int,
    timeout: int,
    tools: Path,
) -> Iterator[Result]:
    """Yield each unit's result as soon as it is known. `tools` estimate the cycles."""
    for side in (stock, fork):
        reload_from_disk(side.bin_dir / "llc")
    with tempfile.TemporaryDirectory(prefix="wavefork-bench-") as directory:
        output = Path(directory, "unit.s")
        for index, unit in enumerate(units):
            outcomes: dict[Side, Outcome] = {}
            for turn in range(index, index + repeat):
                # Going first or second must not favour one side.
                for side in (fork, stock) if turn % 2 else (stock, fork):
                    best = outcomes.get(side)
                    if isinstance(best, CompileFailure):
                        continue
                    outcomes[side] = found = _compile(unit, side, best, output, timeout)
                    if not best and isinstance(found, Compiled):
                        cycles.estimate(tools, output, found.code)
            yield Result(unit.name, outcomes[stock], outcomes[fork])


def _compile(
    unit: Unit, side: Side, best: Compiled | None, output: Path, timeout: int
) -> Outcome:
    """Run llc once more, and keep the least time and memory seen so far."""
    command = [str(side.bin_dir / "llc"), *side.llc_flags, "-o", str(output)]
    if unit.gpu:
        command.append(f"-mcpu={unit.gpu}")
    output.unlink(missing_ok=True)
    try:
        cost = measure([*command, str(unit.bitcode(side, timeout))], timeout)
    except CompileFailure as failure:
        return failure
    if best:
        seconds = min(cost.seconds, best.cost.seconds)
        peak_bytes = min(cost.peak_bytes, best.cost.peak_bytes)
        return Compiled(Cost(seconds, peak_bytes), best.code)
    if output.exists():
        with output.open(errors="replace") as lines:
            code = assembly.parse(lines)
        if code.functions:
            return Compiled(cost, code)
    return CompileFailure("llc wrote no assembly for any function")
