"""Runs generated kernels before and after promotion, and compares the results."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from random import Random

from ....support.errors import Error
from ....support.process import attempt, run, run_bytes
from ....support.programs.arrays.generator import (
    GLOBAL,
    INPUT_WORDS,
    LANES,
    generate_kernel,
    kernel_name,
)
from ..tools import Tools, require

TRIPLE = "-mtriple=amdgcn-amd-amdhsa"
SELECTORS = {"SelectionDAG": "-global-isel=0", "GlobalISel": "-global-isel=1"}
GPU_TOOLS = ("llc", "llvm-mc", "ld.lld")
NO_LDS = "-disable-promote-alloca-to-lds"

_rng = Random(0)
INPUT = [_rng.getrandbits(32) for _ in range(INPUT_WORDS)]


class WrongResult(Error):
    """A kernel ran, and computed something else than the reference."""


def validate(tools: Tools, gpus: Sequence[str]) -> None:
    """Keeps a missing tool or a misspelt GPU from counting as a fault."""
    require(tools.stock_bin / "lli", tools.compiler_bin / "opt")
    for gpu in gpus:
        require(tools.interpreter, *(tools.compiler_bin / name for name in GPU_TOOLS))
        probe = attempt([tools.compiler_bin / "llc", TRIPLE, f"-mcpu={gpu}"])
        if b"not a recognized processor" in probe.stderr:
            raise Error(f"unknown GPU {gpu}")


@dataclass(frozen=True)
class Checker:
    """Stock's lli is the reference."""

    tools: Tools
    gpus: Sequence[str]
    scratch: Path

    def check(self, seeds: Sequence[int]) -> int:
        """Returns how many kernels keep no alloca. Any fault is an Error."""
        module = "\n".join(generate_kernel(seed) for seed in seeds)
        expected = self._run_on_host(module, seeds)
        promoted = self._promote(module, "gfx942")
        _compare("after the pass", expected, self._run_on_host(promoted, seeds))
        for gpu in self.gpus:
            in_registers = _without_allocas(self._promote(module, gpu))
            for selector, flag in SELECTORS.items():
                where = f"on {gpu} with {selector}"
                assembly = self._compile(module, gpu, flag)
                if in_registers & _with_scratch(assembly):
                    raise Error(f"{where}, a promoted array uses scratch memory")
                _compare(where, expected, self._interpret(assembly, gpu, seeds))
        return len(_without_allocas(promoted))

    def _filter(self, tool: str, text: str, *args: str | Path) -> str:
        command = [self.tools.compiler_bin / tool, *args]
        return run_bytes(command, stdin=text.encode()).decode()

    def _promote(self, module: str, gpu: str) -> str:
        passes = "-passes=amdgpu-promote-alloca"
        return self._filter("opt", module, "-S", TRIPLE, f"-mcpu={gpu}", passes, NO_LDS)

    def _compile(self, module: str, gpu: str, selector: str) -> str:
        return self._filter("llc", module, TRIPLE, f"-mcpu={gpu}", selector, NO_LDS)

    def _run_on_host(self, module: str, seeds: Sequence[int]) -> list[str]:
        program = _for_host(module) + _host_driver(seeds)
        lli = self.tools.stock_bin / "lli"
        return run_bytes([lli, "-O0"], stdin=program.encode()).decode().split()

    def _interpret(self, assembly: str, gpu: str, seeds: Sequence[int]) -> list[str]:
        obj, code = self.scratch / "kernels.o", self.scratch / "kernels.hsaco"
        target = ["-triple=amdgcn-amd-amdhsa", f"-mcpu={gpu}"]
        self._filter("llvm-mc", assembly, *target, "-filetype=obj", "-o", obj)
        run([self.tools.compiler_bin / "ld.lld", "-shared", obj, "-o", code])
        command: list[str | Path] = [
            self.tools.interpreter,
            code,
            f"--block={LANES}",
            f"--arg=in:u32:{','.join(map(str, INPUT))}",
            f"--arg=out:u32:{LANES}",
        ]
        return [
            word
            for seed in seeds
            for word in run([*command, f"--kernel={kernel_name(seed)}"]).split()
        ]


def _compare(where: str, expected: list[str], actual: list[str]) -> None:
    if actual != expected:
        raise WrongResult(
            f"{where}, the results are {' '.join(actual)}, not {' '.join(expected)}"
        )


def _without_allocas(module: str) -> set[str]:
    kernels = re.findall(r"^define [^@]*@(\w+)(.*?)^}", module, re.M | re.S)
    return {name for name, body in kernels if " = alloca " not in body}


def _with_scratch(assembly: str) -> set[str]:
    return set(re.findall(r"\.set (?:\.L)?(\w+)\.private_seg_size, [1-9]", assembly))


def _for_host(module: str) -> str:
    """Takes out of `module` all that ties it to the GPU."""
    module = re.sub(r"^(target|declare|attributes) .*", "", module, flags=re.M)
    module = re.sub(r",? addrspace\(5\)| amdgpu_kernel| #\d+", "", module)
    # The parser works out the suffixes of an intrinsic for the new types.
    module = re.sub(r"(@llvm\.[a-z.]+?)(\.[pi]\d+)+\(", r"\1(", module)
    return module.replace(
        "call i32 @llvm.amdgcn.workitem.id.x()", "load i32, ptr @lane"
    )


def _host_driver(seeds: Sequence[int]) -> str:
    """A main function that prints the result of each lane of each kernel."""
    words = ", ".join(f"i32 {word}" for word in INPUT)
    calls = "\n".join(f"  call void @run(ptr @{kernel_name(seed)})" for seed in seeds)
    return f"""
@in = addrspace(1) constant [{INPUT_WORDS} x i32] [{words}]
@out = addrspace(1) global [{LANES} x i32] zeroinitializer
@lane = global i32 0
@format = constant [4 x i8] c"%u\\0A\\00"
declare i32 @printf(ptr, ...)

define void @run(ptr %kernel) {{
entry:
  br label %loop
loop:
  %lane = phi i32 [0, %entry], [%next, %loop]
  store i32 %lane, ptr @lane
  call void %kernel({GLOBAL} @in, {GLOBAL} @out)
  %slot = getelementptr i32, {GLOBAL} @out, i32 %lane
  %result = load i32, {GLOBAL} %slot
  call i32 (ptr, ...) @printf(ptr @format, i32 %result)
  %next = add i32 %lane, 1
  %more = icmp ult i32 %next, {LANES}
  br i1 %more, label %loop, label %done
done:
  ret void
}}

define i32 @main() {{
{calls}
  ret i32 0
}}
"""
