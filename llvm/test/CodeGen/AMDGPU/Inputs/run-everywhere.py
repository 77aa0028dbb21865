"""Compiles IR for each GPU, wave size, selector and -O level, and runs it.

usage: run-everywhere.py FILE.ll [LLC_OPTION...]

Each line "; KERNEL: NAME OPTION..." of the file is one run of llvm-amdgpu-run.
The results are printed once, as "NAME: VALUES", if all ways to compile agree.
"""

import collections
import itertools
import pathlib
import re
import subprocess
import sys
import tempfile

TARGETS = [
    "-mcpu=gfx900",
    "-mcpu=gfx900 -mattr=+enable-flat-scratch",
    "-mcpu=gfx90a",
    "-mcpu=gfx942",
    "-mcpu=gfx1030",
    "-mcpu=gfx1030 -mattr=+wavefrontsize64",
    "-mcpu=gfx1100",
    "-mcpu=gfx1100 -mattr=+wavefrontsize64",
    "-mcpu=gfx1201",
    "-mcpu=gfx1201 -mattr=+wavefrontsize64",
    "-mcpu=gfx1250",
]
SELECTORS = ["-global-isel=0", "-global-isel=1"]
LEVELS = ["-O0", "-O2"]


def run(*command):
    result = subprocess.run(command, capture_output=True, text=True)
    if result.returncode != 0:
        sys.exit(f"{way}: {' '.join(command)} failed:\n{result.stderr}")
    return result.stdout


source, *options = sys.argv[1:]
kernels = re.findall(r"^; KERNEL: (\S+)(.*)", pathlib.Path(source).read_text(), re.M)
outputs = collections.defaultdict(list)
with tempfile.TemporaryDirectory() as folder:
    obj, code = f"{folder}/k.o", f"{folder}/k.hsaco"
    for way in map(" ".join, itertools.product(TARGETS, SELECTORS, LEVELS)):
        llc = ["llc", "-mtriple=amdgcn-amd-amdhsa", "-verify-machineinstrs"]
        run(*llc, *way.split(), *options, "-filetype=obj", source, "-o", obj)
        run("ld.lld", "-shared", obj, "-o", code)
        output = ""
        for name, arguments in kernels:
            values = run(
                "llvm-amdgpu-run", code, f"--kernel={name}", *arguments.split()
            )
            output += f"{name}: {values}"
        outputs[output].append(way)

if len(outputs) != 1:
    sys.exit("\n".join("\n".join([*ways, output]) for output, ways in outputs.items()))
print(*outputs, end="")
