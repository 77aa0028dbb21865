"""Prints, for each GPU that llc lists, which tools accept the POPS register.

usage: pops-every-gpu.py TRIPLE FILE.ll
"""

import re
import subprocess
import sys


def run(*command, stdin=""):
    return subprocess.run(command, input=stdin, capture_output=True, text=True)


def verdict(result, error):
    if result.returncode == 0 and "src_pops_exiting_wave_id" in result.stdout:
        return "yes"
    if result.returncode == 1 and error in result.stderr:
        return "no"
    sys.exit(f"{result.args} exited with {result.returncode}: {result.stderr}")


triple, source = sys.argv[1:]
listing = run("llc", f"-mtriple={triple}", "-mcpu=help").stderr
gpus = re.findall(r"^  (\S+) +- Select the .* processor", listing, re.MULTILINE)
for gpu in sorted(set(gpus)):
    llc = ["llc", f"-mtriple={triple}", f"-mcpu={gpu}", source, "-o", "-"]
    error = f"llvm.amdgcn.pops.exiting.wave.id is not supported on {gpu}:"
    verdicts = [verdict(run(*llc), error)]
    if triple == "amdgcn":
        verdicts.append(verdict(run(*llc, "-global-isel"), error))
        for name in ("src_pops_exiting_wave_id", "pops_exiting_wave_id"):
            mc = ["llvm-mc", "-triple=amdgcn", f"-mcpu={gpu}"]
            result = run(*mc, stdin=f"s_mov_b32 s0, {name}")
            verdicts.append(verdict(result, "register not available on this GPU"))
    print(gpu, *verdicts)
