"""Compiles source for the interpreter, checks the code, and compares its results."""

import platform
import tempfile
from abc import abstractmethod
from argparse import Namespace
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache, partial
from pathlib import Path

from ....support.errors import Error
from ....support.gpus import Target
from ....support.programs.c import program
from ..configuration import Configuration, configurations, sample
from ..generator import Finding, Generator, Outcome, blame
from ..tools import Failure, Tools, execute, require, script, tool_failure, write_script
from .reduce import reduce

LEVELS = ("0", "1", "2", "3", "s", "2g")

# The programs read their inputs through pointers of any type.
_LANGUAGE = ("-w", "-fno-strict-aliasing", "-fno-crash-diagnostics")
# Without it, conversions of _Float16 need a recent libgcc.
_HOST_OPTIONS = ("-mf16c",) if platform.machine() == "x86_64" else ()

# The result of each lane, by seed.
Results = dict[int, list[int]]
Commands = tuple[tuple[str, ...], ...]


class SourceGenerator(Generator):
    defaults = {
        "count": 120,
        "gpu": (),
        "selector": (),
        "O": (),
        "tuning": ("on",),
        "sample": 3,
        "reduce_time": 30,
    }
    batch_size = program.BATCH

    file = "program.c"
    prelude = ""
    attributes = program.ANY_SIZE
    gpu_options: tuple[str, ...] = ("-nogpulib",)
    host_options: tuple[str, ...] = ()
    host_seconds = 60.0

    def __init__(self, tools: Tools, targets: list[Target], args: Namespace) -> None:
        super().__init__(tools, targets, args)
        self._configurations = configurations(targets, LEVELS, args)
        self._run = lru_cache(64)(self._run_commands)

    @abstractmethod
    def code(self, seeds: Sequence[int]) -> str:
        """The part of the file that a reduction may cut."""

    def module(self, seeds: Sequence[int], code: str) -> str:
        return program.module(seeds, code, self.prelude, self.attributes)

    def arguments(self, seeds: Sequence[int]) -> list[str]:
        return program.arguments(seeds)

    def results(self, seeds: Sequence[int], printed: bytes) -> Results:
        values, lanes = program.results(printed), program.LANES
        if len(values) != lanes * len(seeds):
            raise Error("a program did not print a result for each lane")
        return {seed: values[n * lanes :][:lanes] for n, seed in enumerate(seeds)}

    def reference_for(self, configuration: Configuration) -> Configuration | None:
        """The compilation that the results must agree with, or None for the host."""
        return None

    def text(self, seed: int) -> str:
        return self.module([seed], self.code([seed]))

    def validate(self) -> None:
        tools = self.tools
        require(tools.compiler_bin / "clang", tools.interpreter, tools.checker)
        require(tools.stock_bin / "clang", tools.stock_bin / "ld.lld")

    def test(self, seeds: range) -> Outcome:
        number = seeds.start // self.batch_size
        chosen = sample(self._configurations, number, self.args.sample)
        outcome = Outcome()
        if not self.reference_for(chosen[0]):
            for group, failure in blame(seeds, partial(self._fails_on_host, chosen[0])):
                outcome.skipped.update(dict.fromkeys(group, failure.detail))
        tested = [seed for seed in seeds if seed not in outcome.skipped]
        outcome.programs, outcome.runs = len(tested), len(tested) * len(chosen)
        for configuration in chosen if tested else ():
            for group, failure in blame(tested, partial(self._check, configuration)):
                failure = self._with_verdict_on_stock(configuration, group, failure)
                save = partial(self._save, configuration, group, failure)
                finding = Finding(group[0], str(configuration), failure, save)
                outcome.findings.append(finding)
        return outcome

    def _on_host(self) -> Commands:
        clang = str(self.tools.stock_bin / "clang")
        options = (*self.host_options, *_LANGUAGE, *_HOST_OPTIONS, "-O0")
        link = ("-fuse-ld=lld", "--rtlib=compiler-rt", "-lm", "-o", "host")
        return (clang, *options, self.file, *link), ("./host",)

    def _on_gpu(
        self, configuration: Configuration, seeds: Sequence[int], stock: bool = False
    ) -> Commands:
        tools = self.tools
        compiler = tools.stock_bin if stock else tools.compiler_bin
        if compiler == tools.stock_bin:
            configuration = replace(configuration, tuning="on")
        options = [*self.gpu_options, *_LANGUAGE, "-mllvm", "-verify-machineinstrs"]
        is_hip = "-xhip" in options
        options += configuration.clang_options(is_hip)
        code = "program.hsaco"
        link = (str(tools.stock_bin / "ld.lld"), "-shared", "program.o", "-o", code)
        output = ("-o", code) if is_hip else ("-o", "program.o")
        return (
            (str(compiler / "clang"), *options, "-c", self.file, *output),
            *([] if is_hip else [link]),
            # Stock fails the checker nearly always, which would hide all else.
            *([] if compiler == tools.stock_bin else [(str(tools.checker), code)]),
            (str(tools.interpreter), code, "--check-banks", *self.arguments(seeds)),
        )

    def _reference(
        self, configuration: Configuration, seeds: Sequence[int]
    ) -> Commands:
        other = self.reference_for(configuration)
        return self._on_gpu(other, seeds) if other else self._on_host()

    def expected(
        self, configuration: Configuration, seeds: Sequence[int], text: str
    ) -> Results | Failure:
        return self._run(tuple(seeds), text, self._reference(configuration, seeds))

    def expecting(self, configuration: Configuration, seeds: Sequence[int]) -> str:
        """Shell commands that write the file `expected`."""
        commands = script(self._reference(configuration, seeds))
        return f"{commands} | {program.RESULTS_FILTER} > expected"

    def _fails_on_host(
        self, configuration: Configuration, seeds: Sequence[int]
    ) -> Failure | None:
        text = self.module(seeds, self.code(seeds))
        results = self.expected(configuration, seeds, text)
        return results if isinstance(results, Failure) else None

    def _check(
        self,
        configuration: Configuration,
        seeds: Sequence[int],
        code: str | None = None,
        stock: bool = False,
    ) -> Failure | None:
        text = self.module(seeds, self.code(seeds) if code is None else code)
        wanted = self.expected(configuration, seeds, text)
        if isinstance(wanted, Failure):
            return Failure(f"reference {wanted.kind}", f"reference: {wanted.detail}")
        got = self._run(tuple(seeds), text, self._on_gpu(configuration, seeds, stock))
        if isinstance(got, Failure):
            return got
        for seed in seeds:
            for lane, (value, want) in enumerate(zip(got[seed], wanted[seed])):
                if value != want:
                    detail = (
                        f"lane {lane} of seed{seed}() gives {value:#x}, not {want:#x}"
                    )
                    return Failure("wrong result", detail, slot=0)
        return None

    def _with_verdict_on_stock(
        self, configuration: Configuration, seeds: Sequence[int], failure: Failure
    ) -> Failure:
        if self.args.stock or failure.kind.startswith(self.tools.checker.name):
            return failure
        fails = self._check(configuration, seeds, stock=True)
        verdict = "stock fails too" if fails else "ours alone"
        return replace(failure, detail=f"{failure.detail} ({verdict})")

    def _save(
        self,
        configuration: Configuration,
        seeds: Sequence[int],
        failure: Failure,
        folder: Path,
    ) -> None:
        def still_fails(code: str) -> bool:
            found = self._check(configuration, seeds, code)
            return found is not None and found.kind == failure.kind

        lines = [
            self.expecting(configuration, seeds),
            f"{script(self._on_gpu(configuration, seeds))} > printed",
            f"{program.RESULTS_FILTER} printed | cmp - expected",
        ]
        write_script(folder, failure, lines)
        for code in reduce(self.code(seeds), still_fails, self.args.reduce_time):
            (folder / self.file).write_text(self.module(seeds, code))

    def _run_commands(
        self, seeds: tuple[int, ...], text: str, commands: Commands
    ) -> Results | Failure:
        """The results that the last command prints."""
        with tempfile.TemporaryDirectory(prefix="wavefork-") as name:
            Path(name, self.file).write_text(text)
            for command in commands:
                limit = (self.host_seconds,) if command == ("./host",) else ()
                done = execute(command, Path(name), *limit)
                if done.returncode != 0:
                    return tool_failure(done)
        return self.results(seeds, done.stdout)
