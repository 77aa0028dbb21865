"""Compares random IR programs, compiled by llc and interpreted, with the host."""

from argparse import Namespace
from functools import partial
from pathlib import Path

from ....support.errors import Error
from ....support.gpus import Target
from ....support.programs.ir import device
from ....support.programs.ir.program import generate
from ..configuration import configurations, sample
from ..generator import Finding, Generator, Outcome
from ..tools import Tools, require, script, write_script
from . import batch, compare
from .reduce import Case, isolate, reduce
from .variation import vary

LEVELS = ("0", "1", "2", "3")


class IRGenerator(Generator):
    description = (
        "IR, compiled by llc for each GPU, selector and level, run with "
        "llvm-amdgpu-run and compared with lli."
    )
    defaults = {
        "count": 176,
        "gpu": (),
        "selector": (),
        "O": (),
        "tuning": ("on",),
        "sample": 4,
        "size": 24,
        "reduce_time": 30,
    }
    batch_size = 8

    def __init__(self, tools: Tools, targets: list[Target], args: Namespace) -> None:
        super().__init__(tools, targets, args)
        self._configurations = configurations(targets, LEVELS, args)

    def text(self, seed: int) -> str:
        return device.module([generate(seed, self.args.size)])

    def validate(self) -> None:
        tools = self.tools
        require(tools.compiler_bin / "llc", tools.compiler_bin / "opt")
        require(tools.interpreter, tools.stock_bin / "lli")

    def test(self, seeds: range) -> Outcome:
        number = seeds.start // self.batch_size
        plain = sample(self._configurations, number, self.args.sample)
        chosen = [vary(configuration, number) for configuration in plain]
        result = batch.test(self.tools, seeds, self.args.size, chosen)
        outcome = Outcome(len(result.tested), len(result.tested) * len(chosen))
        for seed, error in result.skipped.items():
            if isinstance(error, compare.Undefined):
                raise Error(f"the generator is at fault in seed {seed}: {error}")
            outcome.skipped[seed] = str(error)
        for case in result.cases:
            how, save = str(case.configuration), partial(self._save, case)
            outcome.findings.append(Finding(case.program.seed, how, case.failure, save))
        return outcome

    def _save(self, case: Case, folder: Path) -> None:
        _write(case := isolate(case), folder)
        if self.args.reduce_time:
            _write(reduce(case, self.args.reduce_time), folder)


def _write(case: Case, folder: Path) -> None:
    (want,) = compare.expected(case.tools, [case.program], folder)
    (folder / "host.bc").unlink()
    (folder / "program.ll").write_text(case.program.text)
    compare.prepare([case.program], folder)
    (folder / "expected").write_text(device.printed(want))
    commands = compare.commands(case.tools, case.configuration, case.program)
    write_script(folder, case.failure, [f"{script(commands)} | cmp - expected"])
