"""Compiles a file for each GPU, wave size, selector and -O level, and runs it.

usage: run-everywhere.py FILE [COMPILER_OPTION...] [-- RUN_OPTION...]

FILE is IR for llc, or C, OpenCL or HIP for clang. Without "--", each of its lines
"KERNEL: NAME OPTION..." is one run of llvm-amdgpu-run, whose results follow "NAME: ".
A line "GPUS: PATTERN" leaves out the GPUs whose names do not match. The results are
printed once, if all ways to compile agree. -O options replace the levels -O0 and -O2.
"""

import collections
import itertools
import re
import subprocess
import sys
import tempfile
from pathlib import Path


def targets(pattern):
    """Each GPU, with the features of each of its variants."""
    for line in Path(__file__).with_name("gpus.txt").read_text().splitlines():
        gpu, *sizes = line.partition("#")[0].split() or [""]
        if not sizes or not re.fullmatch(pattern, gpu):
            continue
        yield gpu, []
        yield from ((gpu, [f"+wavefrontsize{size}"]) for size in sizes[1:])
        if gpu == "gfx900":
            yield gpu, ["+enable-flat-scratch"]


def compiler(source, gpu, features, selector):
    backend = [f"-global-isel={selector}", "-verify-machineinstrs"]
    if source.suffix not in (".c", ".cl", ".hip"):
        target = ["-mtriple=amdgcn-amd-amdhsa", f"-mcpu={gpu}"]
        target += [f"-mattr={feature}" for feature in features]
        return ["llc", *target, *backend, "-filetype=obj"]

    command = ["clang", "-cc1", "-triple", "amdgcn-amd-amdhsa", "-target-cpu", gpu]
    command += ["-fvisibility=protected", "-fapply-global-visibility-to-externs"]
    command += ["-fcuda-is-device"] if source.suffix == ".hip" else []
    if source.suffix == ".cl":
        command += ["-finclude-default-header", "-fdeclare-opencl-builtins"]
    for feature in features:
        command += ["-target-feature", feature]
    for option in backend:
        command += ["-mllvm", option]
    return [*command, "-emit-obj"]


def run(way, *command):
    result = subprocess.run(command, capture_output=True, text=True)
    if result.returncode != 0:
        sys.exit(f"{way}: {' '.join(map(str, command))} failed:\n{result.stderr}")
    return result.stdout


def main():
    source, *options = sys.argv[1:]
    source = Path(source)
    text = source.read_text()
    if "--" in options:
        split = options.index("--")
        options, runs = options[:split], [("", options[split + 1 :])]
    else:
        runs = [
            (f"{name}: ", [f"--kernel={name}", *rest.split()])
            for name, rest in re.findall(r"^(?:;|//) KERNEL: (\S+)(.*)", text, re.M)
        ]
    gpus = re.search(r"^(?:;|//) GPUS: (\S+)", text, re.M)

    outputs = collections.defaultdict(list)
    levels = [option for option in options if option.startswith("-O")]
    options = [option for option in options if option not in levels]
    ways = itertools.product(
        targets(gpus[1] if gpus else ".*"), (0, 1), levels or ("-O0", "-O2")
    )
    with tempfile.TemporaryDirectory() as folder:
        unlinked, linked = f"{folder}/k.o", f"{folder}/k.hsaco"
        for (gpu, features), selector, level in ways:
            way = " ".join([gpu, *features, f"-global-isel={selector}", level])
            command = compiler(source, gpu, features, selector)
            run(way, *command, level, *options, source, "-o", unlinked)
            run(way, "ld.lld", "-shared", unlinked, "-o", linked)
            output = "".join(
                label + run(way, "llvm-amdgpu-run", linked, *arguments)
                for label, arguments in runs
            )
            outputs[output].append(way)

    if len(outputs) != 1:
        sys.exit("\n".join("\n".join([*ways, out]) for out, ways in outputs.items()))
    print(*outputs, end="")


if __name__ == "__main__":
    main()
