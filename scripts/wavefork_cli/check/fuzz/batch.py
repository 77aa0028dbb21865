"""Tests the programs of several seeds together.

Starting a tool takes longer than compiling a small program, so a batch shares one
module for the host and one for the GPU.
"""

import tempfile
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from . import compare
from .compare import Configuration, Failure, Tools
from .program import Program, generate
from .reduce import Case

SIZE = 8


@dataclass
class Outcome:
    tested: list[int] = field(default_factory=list)
    # Why the host gave no results, by seed.
    skipped: dict[int, compare.NoReference] = field(default_factory=dict)
    cases: list[Case] = field(default_factory=list)


def split(seeds: range) -> list[range]:
    """The batches of these seeds. A seed is always in the same one."""
    starts = range(seeds.start - seeds.start % SIZE, seeds.stop, SIZE)
    return [range(max(n, seeds.start), min(n + SIZE, seeds.stop)) for n in starts]


def _references(
    tools: Tools, programs: Sequence[Program], folder: Path, outcome: Outcome
) -> dict[Program, bytes]:
    try:
        return dict(zip(programs, compare.expected(tools, programs, folder)))
    except compare.NoReference as error:
        if len(programs) == 1:
            outcome.skipped[programs[0].seed] = error
            return {}
    alone = (_references(tools, [program], folder, outcome) for program in programs)
    return {program: want for found in alone for program, want in found.items()}


def _cases(
    tools: Tools,
    configuration: Configuration,
    wanted: dict[Program, bytes],
    folder: Path,
) -> list[Case]:
    def check(programs: list[Program]) -> dict[Program, Failure]:
        compare.prepare(programs, folder)
        results = [wanted[program] for program in programs]
        found = compare.check(tools, configuration, programs, results, folder)
        return {program: why for program, why in zip(programs, found) if why}

    failed = check(list(wanted))
    if len(failed) == len(wanted) > 1:
        # The module may not have compiled. Blame all only if none fails alone.
        alone = (check([program]) for program in wanted)
        failed = {p: why for found in alone for p, why in found.items()} or failed
    return [Case(tools, configuration, *failure) for failure in failed.items()]


def test(
    tools: Tools, seeds: range, size: int, configurations: Sequence[Configuration]
) -> Outcome:
    outcome = Outcome()
    programs = [generate(seed, size) for seed in seeds]
    with tempfile.TemporaryDirectory() as name:
        wanted = _references(tools, programs, Path(name), outcome)
        outcome.tested = [program.seed for program in wanted]
        for configuration in configurations if wanted else ():
            outcome.cases += _cases(tools, configuration, wanted, Path(name))
    return outcome
