"""The generators of source programs, which clang compiles."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from ....support.programs.c import (
    expressions,
    folding,
    function,
    loops,
    objects,
    opencl,
    program,
)
from ..configuration import Configuration
from ..tools import Failure
from .driver import Results, SourceGenerator


class CGenerator(SourceGenerator):
    description = "C idioms, control flow and memory, compared with the host."

    def code(self, seeds: Sequence[int]) -> str:
        return program.functions(seeds)


class ExpressionsGenerator(SourceGenerator):
    description = "Short C expressions on special values, compared with the host."
    prelude = expressions.PRELUDE

    def code(self, seeds: Sequence[int]) -> str:
        return program.functions(seeds, expressions.generate)


class LoopsGenerator(SourceGenerator):
    description = "Values and arrays that C loops leave behind, compared with the host."

    def code(self, seeds: Sequence[int]) -> str:
        return program.functions(seeds, loops.generate)


class OpenCLGenerator(SourceGenerator):
    description = "What only OpenCL's kernels have, compared with the host."
    file = "program.cl"
    prelude = opencl.PRELUDE
    attributes = opencl.ATTRIBUTES
    gpu_options = (
        "-nogpulib",
        "-cl-std=CL2.0",
        "-cl-no-stdinc",
        "-cl-denorms-are-zero",
    )
    host_options = ("-xc",)

    def code(self, seeds: Sequence[int]) -> str:
        return program.functions(seeds, opencl.generate)


class ObjectsGenerator(SourceGenerator):
    description = "C++ objects that cross calls, as HIP, compared with the host."
    file = "program.cpp"
    prelude = objects.PRELUDE
    gpu_options = ("-xhip", "-nogpuinc", "-nogpulib")
    host_options = ("--driver-mode=g++",)

    def code(self, seeds: Sequence[int]) -> str:
        return program.functions(seeds, objects.generate)


class BuiltinsGenerator(SourceGenerator):
    description = "C with the GPU's builtins, compared with -O0 without tuning."

    def code(self, seeds: Sequence[int]) -> str:
        return program.functions(seeds, partial(function.generate, builtins=True))

    def reference_for(self, configuration: Configuration) -> Configuration | None:
        return Configuration(configuration.target, "dag", "0", "off")


class FoldingGenerator(SourceGenerator):
    description = "OpenCL library calls on constants, compared with those at run time."
    file = "program.cl"
    prelude = folding.PRELUDE

    def code(self, seeds: Sequence[int]) -> str:
        return program.functions(seeds, folding.generate)

    def validate(self) -> None:
        super().validate()
        rocm: Path = self.tools.interpreter.resolve().parent.parent
        self.gpu_options = ("-cl-std=CL2.0", f"--rocm-path={rocm}")

    def expected(
        self, configuration: Configuration, seeds: Sequence[int], text: str
    ) -> Results | Failure:
        return {seed: [0] * program.LANES for seed in seeds}

    def expecting(self, configuration: Configuration, seeds: Sequence[int]) -> str:
        return f"yes 0 | head -{program.LANES * len(seeds)} > expected"
