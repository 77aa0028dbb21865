"""The programs that the optimised build is trained on.

None is a program of the benchmark. They come from two of the generators of
`fuzz`, and from upstream's tests.
"""

import os
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from itertools import cycle, product
from pathlib import Path
from random import Random

from ...support import files, gpus
from ...support.errors import Error
from ...support.process import attempt
from ...support.programs.arrays.generator import generate_kernel
from ...support.programs.ir import device, host, layout
from ...support.programs.ir.program import generate
from ...support.project import Project

# SelectionDAG is the default, and gets the larger share.
_VARIANTS = [("-filetype=obj",), (), ("-filetype=obj",), ("-global-isel",)]
_EXPRESSION_PROGRAMS = 84
_ARRAY_PROGRAMS = 14
_UPSTREAM_TESTS = 84
# Smaller tests only measure the start of llc, and larger ones take minutes.
_TEST_BYTES = range(8_000, 100_000)
_LIMITS = ("prlimit", "--cpu=120", "--core=0")


@dataclass(frozen=True)
class Program:
    text: bytes
    target: tuple[str, ...]
    options: tuple[str, ...] = ()
    # Whether opt runs first, as it would in clang.
    needs_opt: bool = True
    on_host: bool = False


def recipe(project: Project) -> str:
    """Changes when the training does."""
    return " ".join([files.sha256(Path(__file__)), *gpus.names(project.root)])


def programs(project: Project, pristine: Path) -> Iterator[Program]:
    triple = "-mtriple=amdgcn-amd-amdhsa"
    targets = [(triple, f"-mcpu={gpu}") for gpu in gpus.names(project.root)]
    pairs = list(product(targets, _VARIANTS))
    settings = cycle(Random(0).sample(pairs, len(pairs)))

    for seed in range(_EXPRESSION_PROGRAMS):
        # Real kernels are long, and those of upstream's tests are not.
        program = generate(seed, layout.MAX_SLOTS)
        text = device.module([program]).encode()
        yield Program(text, *next(settings))
        # The generic code also compiles the host half of a HIP program, and what
        # the training never reaches is optimised for size.
        if seed % 4 == 0:
            text = host.module([program]).encode()
            yield Program(text, (), on_host=True)
    for batch in range(_ARRAY_PROGRAMS):
        kernels = map(generate_kernel, range(10 * batch, 10 * batch + 10))
        yield Program("\n".join(kernels).encode(), *next(settings))

    folder = pristine / "llvm/test/CodeGen/AMDGPU"
    tests = [p for p in sorted(folder.glob("*.ll")) if p.stat().st_size in _TEST_BYTES]
    for test in Random(0).sample(tests, min(len(tests), _UPSTREAM_TESTS)):
        yield Program(test.read_bytes(), *next(settings), False)


@dataclass(frozen=True)
class Trainer:
    project: Project
    pristine: Path
    jobs: int

    def run(
        self,
        libraries: Sequence[Path],
        settings: Mapping[str, str],
        code_generator_only: bool = False,
    ) -> int:
        """Compile the programs with the libLLVM that is in one of these folders.

        With `code_generator_only`, `settings` apply to llc for a GPU alone. Returns
        how many of the programs compiled.
        """
        plain = {
            **os.environ,
            "LD_LIBRARY_PATH": ":".join(map(str, libraries)),
            "LLVM_DISABLE_SYMBOLIZATION": "1",
        }
        env = {**plain, **settings}

        def tool(name: str, program: Program) -> list[str | Path]:
            return [*_LIMITS, self.project.stock_bin / name, "-O3", *program.target]

        def failure(program: Program) -> str | None:
            text = program.text
            if program.needs_opt:
                opt_env = plain if code_generator_only else env
                done = attempt(tool("opt", program), env=opt_env, stdin=text)
                text = done.stdout
            if not program.needs_opt or done.returncode == 0:
                llc = [*tool("llc", program), *program.options, "-o", os.devnull]
                done = attempt(llc, env=env, stdin=text)
            return done.stderr.decode(errors="replace") if done.returncode else None

        chosen = [
            program
            for program in programs(self.project, self.pristine)
            if not (code_generator_only and program.on_host)
        ]
        pool = ThreadPoolExecutor(self.jobs)
        try:
            failures = [f for f in pool.map(failure, chosen) if f is not None]
        finally:
            pool.shutdown(cancel_futures=True)
        # Some of upstream's tests are for other GPUs, or are meant to fail.
        if len(failures) > len(chosen) / 2:
            raise Error(
                f"{len(failures)} of {len(chosen)} training programs do not compile. "
                f"The first:\n{failures[0]}"
            )
        return len(chosen) - len(failures)
