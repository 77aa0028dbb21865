"""Checks the switches of VGPR banks in random machine functions."""

import shlex
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from ....support.errors import Error
from ....support.programs.banks.program import SETUPS, Setup, generate, setup_of
from ..generator import Finding, Generator, Outcome, blame
from ..tools import Failure, require
from .check import TOOLS, find_fault


class BanksGenerator(Generator):
    description = (
        "Machine functions for gfx1250 and gfx1251, compiled with the VGPR bank "
        "checker on, and compared with their disassembly."
    )
    defaults = {"count": 300}
    # The seeds of a batch are divided among the setups.
    batch_size = 750

    def text(self, seed: int) -> str:
        return f"# llc {shlex.join(setup_of(seed).llc_options)}\n{generate(seed)}"

    def validate(self) -> None:
        if self.args.stock:
            raise Error("the stock compiler has no checker of VGPR banks")
        require(*(self.tools.compiler_bin / name for name in TOOLS))

    def test(self, seeds: range) -> Outcome:
        outcome = Outcome(len(seeds), len(seeds))
        for setup in dict.fromkeys(SETUPS):
            alike = [seed for seed in seeds if setup_of(seed) == setup]
            culprits = blame(alike, partial(self._check, setup)) if alike else []
            for group, failure in culprits:
                save = partial(self._save, group)
                outcome.findings.append(Finding(group[0], setup.cpu, failure, save))
        return outcome

    def _check(self, setup: Setup, seeds: Sequence[int]) -> Failure | None:
        mir = "".join(map(generate, seeds))
        fault = find_fault(self.tools.compiler_bin, setup, mir)
        return None if fault is None else Failure(fault, fault)

    def _save(self, seeds: Sequence[int], folder: Path) -> None:
        (folder / "program.mir").write_text("".join(map(self.text, seeds)))
