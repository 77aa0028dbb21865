"""Programs from Csmith, a generator that knows nothing of GPUs. One lane runs each."""

import shutil
import tempfile
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

from ....support import apt
from ....support.errors import Error
from ....support.process import run
from .driver import Results, SourceGenerator

_OPTIONS = (
    "--no-argc",
    "--concise",
    "--max-funcs",
    "4",
    "--max-array-len-per-dim",
    "5",
)

# In place of Csmith's own runtime, which needs a C library.
_BEFORE = """\
#include <float.h>
#include <limits.h>
#include <stdint.h>
#define STATIC static
#define UNDEFINED(value) (value)
#define LOG_INDEX
#define LOG_EXEC
#define FUNC_NAME(name) (safe_##name)
#define assert(condition)
float fabsf(float);
double fabs(double);
#include "/usr/include/csmith/safe_math.h"

static uint64_t crc32_context;
#define transparent_crc(value, ...) (crc32_context = crc32_context * 31 + (value))
#define crc32_gentab()
#define platform_main_begin()
#define platform_main_end(...)
#define printf(...) 0
#define main program
"""

_AFTER = """\
#undef main
#ifdef __AMDGCN__
__attribute__((amdgpu_kernel))
void fuzz(__attribute__((address_space(1))) uint64_t *out) {
  program();
  *out = crc32_context;
}
#else
int main(void) {
  program();
  __builtin_printf("%lu\\n", crc32_context);
}
#endif
"""


@lru_cache(16)
def _program(seed: int) -> str:
    if not shutil.which("csmith"):
        apt.ensure_installed(["csmith", "libcsmith-dev"])
    # It leaves a file about the host in its working directory.
    with tempfile.TemporaryDirectory(prefix="wavefork-") as folder:
        text = run(["csmith", "--seed", str(seed), *_OPTIONS], cwd=Path(folder))
    return text.replace('#include "csmith.h"', "")


class CsmithGenerator(SourceGenerator):
    description = "Programs from Csmith, compared with the host."
    # A line of these may be what keeps a pointer valid, so they are not reduced.
    defaults = {**SourceGenerator.defaults, "count": 20, "reduce_time": 0}
    batch_size = 1
    gpu_options = ("-nogpulib", "-ffreestanding")
    # What runs for longer would take the interpreter minutes.
    host_seconds = 0.05

    def validate(self) -> None:
        super().validate()
        if self.args.reduce_time:
            raise Error("Csmith's programs cannot be reduced; try C-Vise on the case")
        _program(0)

    def code(self, seeds: Sequence[int]) -> str:
        return _program(seeds[0])

    def module(self, seeds: Sequence[int], code: str) -> str:
        return f"{_BEFORE}{code}{_AFTER}"

    def arguments(self, seeds: Sequence[int]) -> list[str]:
        return ["--kernel=fuzz", "--arg=out:u64:1", "--max-steps=2000000000"]

    def results(self, seeds: Sequence[int], printed: bytes) -> Results:
        return {seeds[0]: [int(printed)]}
