"""Usage: run_everywhere.py FILE.ll [LLC OPTION...] -- RUN OPTION...

Runs a kernel on each GPU and wave size, at -O0 and from both selectors at -O2.
Prints the output once, and fails if it is not the same everywhere.
"""

import itertools
import subprocess
import sys
import tempfile

GPUS = "gfx900 gfx90a gfx942 gfx950 gfx1030 gfx1100 gfx1201 gfx1250".split()
TARGETS = [[f"-mcpu={gpu}"] for gpu in GPUS] + [
    [f"-mcpu={gpu}", "-mattr=+wavefrontsize64"] for gpu in GPUS[4:7]
]
PIPELINES = [["-O0"], ["-O2"], ["-O2", "-global-isel"]]


def run(llc_options: list[str], run_options: list[str]) -> str:
    with tempfile.TemporaryDirectory() as folder:
        unlinked, linked = f"{folder}/k.o", f"{folder}/k.hsaco"
        llc = ["llc", "-mtriple=amdgcn-amd-amdhsa", "-filetype=obj", "-o", unlinked]
        for command in (
            llc + llc_options,
            ["ld.lld", "-shared", unlinked, "-o", linked],
            ["llvm-amdgpu-run", linked, *run_options],
        ):
            done = subprocess.run(command, stdout=subprocess.PIPE, text=True)
            if done.returncode != 0:
                sys.exit(f"{command[0]} failed for {' '.join(llc_options)}")
    return done.stdout


def main() -> None:
    split = sys.argv.index("--")
    llc_options, (_, *run_options) = sys.argv[1:split], sys.argv[split:]
    outputs: dict[str, list[str]] = {}
    for target, pipeline in itertools.product(TARGETS, PIPELINES):
        output = run(llc_options + target + pipeline, run_options)
        outputs.setdefault(output, []).append(" ".join(target + pipeline))
    if len(outputs) > 1:
        sys.exit("".join(f"{where}:\n{what}" for what, where in outputs.items()))
    print(output, end="")


if __name__ == "__main__":
    main()
