"""The programs that the optimised build is trained on.

None is a program of the benchmark. They come from the generators of `fuzz`, from
upstream's tests, and from the folder `hip`.
"""

import os
import tempfile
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
from ...support.programs.c import folding
from ...support.programs.c import program as c_program
from ...support.programs.ir import device, layout
from ...support.programs.ir.program import generate
from ...support.project import Project

# SelectionDAG is the default, and gets the larger share.
_VARIANTS = [("-filetype=obj",), (), ("-filetype=obj",), ("-global-isel",)]
_EXPRESSION_PROGRAMS = 56
_ARRAY_PROGRAMS = 14
_UPSTREAM_TESTS = 84
_C_MODULES = 8
# How often each is compiled for one GPU. Only the first time parses the headers.
_HIP_PROGRAMS = {"containers.hip": 3, "templates.hip": 1}
# Smaller tests only measure the start of llc, and larger ones take minutes.
_TEST_BYTES = range(8_000, 100_000)
_LIMITS = ("prlimit", "--cpu=300", "--core=0")
_HERE = Path(__file__).parent


@dataclass(frozen=True)
class Program:
    text: bytes
    # The ending of its file's name.
    suffix: str
    # Tools and their options. Each reads what the one before it wrote.
    commands: Sequence[Sequence[str]]


def recipe(project: Project) -> str:
    """Changes when the training does."""
    sources = [Path(__file__), *(_HERE / "hip" / name for name in _HIP_PROGRAMS)]
    return " ".join([*map(files.sha256, sources), *gpus.names(project.root)])


def _for_llc(project: Project, pristine: Path) -> Iterator[Program]:
    triple = "-mtriple=amdgcn-amd-amdhsa"
    targets = [(triple, f"-mcpu={gpu}") for gpu in gpus.names(project.root)]
    pairs = list(product(targets, _VARIANTS))
    settings = cycle(Random(0).sample(pairs, len(pairs)))

    def program(text: str, needs_opt: bool = True) -> Program:
        target, options = next(settings)
        commands = [("opt", *target)] * needs_opt + [("llc", *target, *options)]
        return Program(text.encode(), ".ll", commands)

    for seed in range(_EXPRESSION_PROGRAMS):
        # Real kernels are long, and those of upstream's tests are not.
        yield program(device.module([generate(seed, layout.MAX_SLOTS)]))
    for batch in range(_ARRAY_PROGRAMS):
        kernels = map(generate_kernel, range(10 * batch, 10 * batch + 10))
        yield program("\n".join(kernels))

    folder = pristine / "llvm/test/CodeGen/AMDGPU"
    tests = [p for p in sorted(folder.glob("*.ll")) if p.stat().st_size in _TEST_BYTES]
    for test in Random(0).sample(tests, min(len(tests), _UPSTREAM_TESTS)):
        yield program(test.read_text(errors="replace"), needs_opt=False)


def _for_clang(project: Project, sdk: Path | None) -> Iterator[Program]:
    clang, names = ("clang", "-c", "-w"), cycle(gpus.names(project.root))
    rocm = (f"--rocm-path={sdk}", f"-isystem{sdk}/include")
    for number in range(_C_MODULES):
        seeds = range(number * c_program.BATCH, (number + 1) * c_program.BATCH)
        command = (*clang, "--target=amdgcn-amd-amdhsa", f"-mcpu={next(names)}")
        text = c_program.module(seeds, c_program.functions(seeds))
        yield Program(text.encode(), ".c", [(*command, "-nogpulib")])
        if sdk:
            code = c_program.functions(seeds[:2], folding.generate)
            text = c_program.module(seeds[:2], code, folding.PRELUDE)
            yield Program(text.encode(), ".cl", [(*command, *rocm, "-cl-std=CL2.0")])
    for (name, times), gpu in zip(_HIP_PROGRAMS.items(), ("gfx1100", "gfx942")):
        source = (_HERE / "hip" / name).read_bytes()
        for _ in range(times if sdk else 0):
            yield Program(source, ".hip", [(*clang, *rocm, f"--offload-arch={gpu}")])


@dataclass(frozen=True)
class Trainer:
    project: Project
    pristine: Path
    # HIP's files, if the build has them.
    sdk: Path | None
    jobs: int

    def run(self, libraries: Sequence[Path], settings: Mapping[str, str]) -> int:
        """Compile the programs with the libraries that are in these folders.

        Returns how many of them compiled.
        """
        chosen = [
            *_for_clang(self.project, self.sdk),
            *_for_llc(self.project, self.pristine),
        ]
        with tempfile.TemporaryDirectory(prefix="wavefork-") as scratch:
            env = {
                **os.environ,
                "LD_LIBRARY_PATH": ":".join(map(str, libraries)),
                "LLVM_DISABLE_SYMBOLIZATION": "1",
                "XDG_CACHE_HOME": scratch,
                **settings,
            }

            def failure(number: int, program: Program) -> str | None:
                source = Path(scratch, f"{number}{program.suffix}")
                source.write_bytes(program.text)
                for name, *options in program.commands:
                    tool, result = self.project.stock_bin / name, Path(f"{source}.out")
                    command = [tool, "-O3", *options, source, "-o", result]
                    done = attempt([*_LIMITS, *map(str, command)], env=env)
                    if done.returncode:
                        return done.stderr.decode(errors="replace")
                    source = result
                return None

            pool = ThreadPoolExecutor(self.jobs)
            try:
                results = pool.map(failure, range(len(chosen)), chosen)
                failures = [found for found in results if found is not None]
            finally:
                pool.shutdown(cancel_futures=True)
        # Some of upstream's tests are for other GPUs, or are meant to fail.
        if len(failures) > len(chosen) / 2:
            raise Error(
                f"{len(failures)} of {len(chosen)} training programs do not compile. "
                f"The first:\n{failures[0]}"
            )
        return len(chosen) - len(failures)
