"""What a generator gives the `fuzz` command, and what generators share."""

from abc import ABC, abstractmethod
from argparse import Namespace
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import ClassVar

from ...support.gpus import Target
from .tools import Failure, Tools


@dataclass(frozen=True)
class Finding:
    seed: int
    # How the program was compiled, in a form fit for a file name. May be empty.
    configuration: str
    failure: Failure
    # Puts what shows the failure into an empty folder.
    save: Callable[[Path], None]


@dataclass
class Outcome:
    programs: int = 0
    runs: int = 0
    findings: list[Finding] = field(default_factory=list)
    # Why a seed could not be tested.
    skipped: dict[int, str] = field(default_factory=dict)
    # How many programs had each property that the summary should mention.
    tally: Counter[str] = field(default_factory=Counter)


class Generator(ABC):
    """A kind of program, and the way to check it."""

    description: ClassVar[str]
    # Which of the options that differ between generators it takes, with defaults.
    defaults: ClassVar[Mapping[str, object]]
    # Starting a tool takes longer than compiling a small program, so this many
    # seeds share a module.
    batch_size: ClassVar[int]

    def __init__(self, tools: Tools, targets: list[Target], args: Namespace) -> None:
        """`targets` are all that the interpreter runs. No tool need exist yet."""
        self.tools = tools
        self.targets = targets
        self.args = args

    @abstractmethod
    def text(self, seed: int) -> str:
        """The program of a seed."""

    @abstractmethod
    def validate(self) -> None:
        """Raise an Error for a missing tool or a bad option, which is no finding."""

    @abstractmethod
    def test(self, seeds: range) -> Outcome:
        """Check one batch. Several threads call this."""


def blame(
    seeds: Sequence[int], check: Callable[[Sequence[int]], Failure | None]
) -> list[tuple[Sequence[int], Failure]]:
    """The seeds that fail alone, or else the groups that fail only together."""
    failure = check(seeds)
    if failure is None:
        return []
    if len(seeds) == 1:
        return [(seeds, failure)]
    middle = len(seeds) // 2
    found = blame(seeds[:middle], check) + blame(seeds[middle:], check)
    together = f"only in one module with others up to seed {seeds[-1]}"
    return found or [(seeds, replace(failure, detail=f"{together}: {failure.detail}"))]
