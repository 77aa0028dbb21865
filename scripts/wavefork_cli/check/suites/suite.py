"""What the suites share: where they are built, and how a program is run."""

import re
import subprocess
from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from ...support.project import Project

_TIMED_OUT = 124


@dataclass(frozen=True)
class Setup:
    project: Project
    gpus: tuple[str, ...]
    global_isel: bool
    jobs: int

    @property
    def folder(self) -> Path:
        name = "-".join([*self.gpus, "gisel" if self.global_isel else "dag"])
        folder = self.project.build_dir / "suites" / name
        folder.mkdir(parents=True, exist_ok=True)
        return folder

    @property
    def flags(self) -> list[str]:
        selector = ["-fglobal-isel"] if self.global_isel else []
        return ["-w", f"--offload-jobs={self.jobs}", *selector]


class Suite(ABC):
    name: str
    programs: Sequence[str]
    # The lines by which a program reports on a case.
    passes: re.Pattern[str]
    failures: re.Pattern[str]

    def __init__(self, setup: Setup) -> None:
        self.setup = setup

    @abstractmethod
    def build(self, program: str) -> list[str]:
        """Returns the command that runs it."""


@dataclass(frozen=True)
class Tally:
    passed: int
    failed: int
    remark: str

    def __str__(self) -> str:
        return f"{self.passed} passed, {self.failed} failed{self.remark}"


def run_program(
    setup: Setup, suite: Suite, command: list[str], gpu: str, seconds: int, log: Path
) -> Tally:
    emulate = [str(setup.project.bin_dir / "hip-emulate"), f"--gpu={gpu}"]
    with log.open("wb") as output:
        status = subprocess.call(
            ["timeout", str(seconds), "stdbuf", "-oL", *emulate, *command],
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=output,
        )
    text = log.read_text(errors="replace")
    passed, failed = len(suite.passes.findall(text)), len(suite.failures.findall(text))
    if status not in (0, _TIMED_OUT):
        failed = max(failed, 1)
    remark = f", stopped after {seconds} s" if status == _TIMED_OUT else ""
    return Tally(passed, failed, remark + (f"; see {log}" if failed else ""))
