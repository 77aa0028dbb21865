"""Checks that private arrays keep their meaning when they are put in registers."""

import tempfile
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from ....support.errors import Error
from ....support.programs.arrays.generator import generate_kernel
from ..generator import Finding, Generator, Outcome, blame
from ..tools import Failure
from .checker import Checker, WrongResult, validate


class ArraysGenerator(Generator):
    description = (
        "Kernels with private arrays, run with lli before and after "
        "amdgpu-promote-alloca. With --gpu they are also compiled with both selectors, "
        "checked for scratch memory, and run with llvm-amdgpu-run."
    )
    defaults = {"count": 200, "gpu": ()}
    batch_size = 20

    def text(self, seed: int) -> str:
        return generate_kernel(seed)

    def validate(self) -> None:
        validate(self.tools, self.args.gpu)

    def test(self, seeds: range) -> Outcome:
        outcome = Outcome(len(seeds), len(seeds))
        for group, failure in blame(seeds, partial(self._check, outcome)):
            save = partial(self._save, group)
            outcome.findings.append(Finding(group[0], "", failure, save))
        return outcome

    def _check(self, outcome: Outcome, seeds: Sequence[int]) -> Failure | None:
        with tempfile.TemporaryDirectory(prefix="wavefork-") as scratch:
            try:
                promoted = Checker(self.tools, self.args.gpu, Path(scratch)).check(
                    seeds
                )
            except Error as error:
                detail = "\n  ".join(str(error).splitlines()[:3])
                slot = 0 if isinstance(error, WrongResult) else None
                return Failure(detail, detail, slot)
        outcome.tally["wholly in registers"] += promoted
        return None

    def _save(self, seeds: Sequence[int], folder: Path) -> None:
        (folder / "program.ll").write_text("\n".join(map(self.text, seeds)))
