"""Tests the programs of several seeds, in one module for each side."""

import tempfile
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from ....support.programs.ir.program import Program, generate
from ..configuration import Configuration
from ..tools import Failure, Tools
from . import compare
from .reduce import Case


@dataclass
class Result:
    tested: list[int] = field(default_factory=list)
    # Why the host gave no results, by seed.
    skipped: dict[int, compare.NoReference] = field(default_factory=dict)
    cases: list[Case] = field(default_factory=list)


def _references(
    tools: Tools, programs: Sequence[Program], folder: Path, result: Result
) -> dict[Program, bytes]:
    try:
        return dict(zip(programs, compare.expected(tools, programs, folder)))
    except compare.NoReference as error:
        if len(programs) == 1:
            result.skipped[programs[0].seed] = error
            return {}
    alone = (_references(tools, [program], folder, result) for program in programs)
    return {program: want for found in alone for program, want in found.items()}


def _cases(
    tools: Tools,
    configuration: Configuration,
    wanted: dict[Program, bytes],
    folder: Path,
) -> list[Case]:
    def check(programs: list[Program]) -> dict[Program, Failure]:
        results = [wanted[program] for program in programs]
        found = compare.check(tools, configuration, programs, results, folder)
        return {program: why for program, why in zip(programs, found) if why}

    failed = check(list(wanted))
    if len(failed) == len(wanted) > 1:
        # The module may not have compiled. Blame all only if none fails alone.
        alone: dict[Program, Failure] = {}
        for program in wanted:
            compare.prepare([program], folder)
            alone |= check([program])
        compare.prepare(list(wanted), folder)
        failed = alone or failed
    return [Case(tools, configuration, *failure) for failure in failed.items()]


def test(
    tools: Tools, seeds: range, size: int, configurations: Sequence[Configuration]
) -> Result:
    result = Result()
    programs = [generate(seed, size) for seed in seeds]
    with tempfile.TemporaryDirectory() as name:
        wanted = _references(tools, programs, Path(name), result)
        result.tested = [program.seed for program in wanted]
        compare.prepare(list(wanted), Path(name))
        for configuration in configurations if wanted else ():
            result.cases += _cases(tools, configuration, wanted, Path(name))
    return result
