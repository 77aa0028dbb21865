"""Checks each case of a table twice: as it is, and without its remedy.

usage: each-rule.py TABLE

A case is "GPU RULE: instruction; instruction; ...". The instructions that start with
"+" are the remedy. With them the checker must find nothing. Without them, or with the
text after a "|" in their place, it must report the rule.
"""

import re
import subprocess
import sys

KERNEL = """
.globl k
.type k,@function
.p2align 8
k:
{code}
s_endpgm
.rodata
.p2align 6
.amdhsa_kernel k
.amdhsa_next_free_vgpr {vgprs}
.amdhsa_next_free_sgpr 32
{more}
.end_amdhsa_kernel
"""


def check(target, lines):
    gpu, _, wave = target.partition("/")
    more, vgprs, options = "", 64, [f"-mattr=+wavefrontsize{wave}"] if wave else []
    if re.match("gfx9(0a|42|50|-4)", gpu):
        more = ".amdhsa_accum_offset 64"
    elif re.match("gfx1([01]|20)", gpu):
        more = f".amdhsa_wavefront_size32 {int(wave != '64')}"
    elif gpu.startswith("gfx125"):
        vgprs = 320
    source = KERNEL.format(code="\n".join(lines), more=more, vgprs=vgprs)
    assemble = ["llvm-mc", "-triple=amdgcn-amd-amdhsa", f"-mcpu={gpu}", "-filetype=obj"]
    code = subprocess.check_output([*assemble, *options], input=source.encode())
    done = subprocess.run(["llvm-amdgpu-check", "-"], input=code, capture_output=True)
    return done.returncode, (done.stdout + done.stderr).decode()


failures = 0
for case in open(sys.argv[1]):
    if not (found := re.fullmatch(r"(gfx\S+) (\S+): (.*)\n", case)):
        continue
    gpu, rule, lines = found[1], found[2], found[3].split("; ")
    right = check(gpu, [line.lstrip("+").partition("|")[0] for line in lines])
    wrong = check(gpu, [n.partition("|")[2] if n[0] == "+" else n for n in lines])
    if right != (0, "") or wrong[0] != 1 or f"[{rule}]" not in wrong[1]:
        print(f"{case}with the remedy: {right[1]}\nwithout: {wrong[1]}")
        failures += 1
sys.exit(failures != 0)
