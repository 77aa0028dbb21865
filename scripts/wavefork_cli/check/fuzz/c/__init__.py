"""Compares random C programs, compiled by clang and interpreted, with the host."""

import platform
import tempfile
from argparse import Namespace
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from ....support.errors import Error
from ....support.gpus import Target
from ....support.programs.c import program
from ..configuration import Configuration, configurations, sample
from ..generator import Finding, Generator, Outcome, blame
from ..tools import Failure, Tools, execute, require, script, tool_failure, write_script

LEVELS = ("0", "1", "2", "3", "s", "2g")

# The programs read their inputs through pointers of any type.
_LANGUAGE = ("-w", "-fno-strict-aliasing", "-fno-crash-diagnostics")
# Without it, conversions of _Float16 need a recent libgcc.
_HOST_OPTIONS = ("-mf16c",) if platform.machine() == "x86_64" else ()


class CGenerator(Generator):
    description = (
        "C, compiled by clang under the machine verifier for each GPU, selector and "
        "level, run with llvm-amdgpu-run and compared with the host at -O0."
    )
    defaults = {
        "count": 120,
        "gpu": (),
        "selector": (),
        "O": (),
        "tuning": ("on",),
        "sample": 3,
    }
    batch_size = 12

    def __init__(self, tools: Tools, targets: list[Target], args: Namespace) -> None:
        super().__init__(tools, targets, args)
        self._configurations = configurations(targets, LEVELS, args)

    def text(self, seed: int) -> str:
        return program.module([seed])

    def validate(self) -> None:
        tools = self.tools
        require(tools.compiler_bin / "clang", tools.interpreter)
        require(tools.stock_bin / "clang", tools.stock_bin / "ld.lld")

    def test(self, seeds: range) -> Outcome:
        number = seeds.start // self.batch_size
        chosen = sample(self._configurations, number, self.args.sample)
        outcome = Outcome()
        wanted: dict[int, list[int]] = {}
        for group, failure in blame(seeds, partial(self._reference, wanted)):
            outcome.skipped.update(dict.fromkeys(group, failure.detail))
        tested = [seed for seed in seeds if seed not in outcome.skipped]
        outcome.programs, outcome.runs = len(tested), len(tested) * len(chosen)
        for configuration in chosen if tested else ():
            check = partial(self._check, configuration, wanted)
            for group, failure in blame(tested, check):
                save = partial(self._save, configuration, group, failure)
                finding = Finding(group[0], str(configuration), failure, save)
                outcome.findings.append(finding)
        return outcome

    def _on_host(self) -> list[list[str]]:
        clang = str(self.tools.stock_bin / "clang")
        link = ("-fuse-ld=lld", "-lm", "-o", "host")
        return [
            [clang, *_LANGUAGE, *_HOST_OPTIONS, "-O0", "program.c", *link],
            ["./host"],
        ]

    def _on_gpu(
        self, configuration: Configuration, seeds: Sequence[int]
    ) -> list[list[str]]:
        tools = self.tools
        options = [*_LANGUAGE, *configuration.clang_options(), "-nogpulib"]
        options += ["-mllvm", "-verify-machineinstrs"]
        code = "program.hsaco"
        return [
            [str(tools.compiler_bin / "clang"), *options, "-c", "program.c"],
            [str(tools.stock_bin / "ld.lld"), "-shared", "program.o", "-o", code],
            [str(tools.interpreter), code, "--check-banks", *program.arguments(seeds)],
        ]

    def _reference(
        self, wanted: dict[int, list[int]], seeds: Sequence[int]
    ) -> Failure | None:
        """Add the host's results for these seeds to `wanted`."""
        results = _run(seeds, self._on_host())
        if isinstance(results, Failure):
            return results
        wanted.update(results)
        return None

    def _check(
        self,
        configuration: Configuration,
        wanted: dict[int, list[int]],
        seeds: Sequence[int],
    ) -> Failure | None:
        results = _run(seeds, self._on_gpu(configuration, seeds))
        if isinstance(results, Failure):
            return results
        for seed in seeds:
            for lane, (got, want) in enumerate(zip(results[seed], wanted[seed])):
                if got != want:
                    detail = (
                        f"lane {lane} of seed{seed}() gives {got:#x}, "
                        f"but {want:#x} on the host"
                    )
                    return Failure("wrong result", detail, slot=0)
        return None

    def _save(
        self,
        configuration: Configuration,
        seeds: Sequence[int],
        failure: Failure,
        folder: Path,
    ) -> None:
        (folder / "program.c").write_text(program.module(seeds))
        lines = [
            f"{script(self._on_host())} | {program.RESULTS_FILTER} > expected",
            f"{script(self._on_gpu(configuration, seeds))} > printed",
            f"{program.RESULTS_FILTER} printed | cmp - expected",
        ]
        write_script(folder, failure, lines)


def _run(
    seeds: Sequence[int], commands: list[list[str]]
) -> dict[int, list[int]] | Failure:
    """The results that the last command prints, by seed."""
    with tempfile.TemporaryDirectory(prefix="wavefork-") as name:
        Path(name, "program.c").write_text(program.module(seeds))
        for command in commands:
            done = execute(command, Path(name))
            if done.returncode != 0:
                return tool_failure(done)
    results, lanes = program.results(done.stdout), program.LANES
    if len(results) != lanes * len(seeds):
        raise Error(f"{command[0]} did not print a result for each lane")
    return {seed: results[n * lanes :][:lanes] for n, seed in enumerate(seeds)}
