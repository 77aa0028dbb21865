"""Runs instructions with a frame index operand, around every live register.

usage: frame-index-exec.py LLC_OPTION...

Each case is a function in MIR, as it is after register allocation. It sets SCC,
perhaps fills every SGPR, runs one instruction, and returns what came of that.
"""

import itertools
import pathlib
import subprocess
import sys
import tempfile

OPTIONS = sys.argv[1:]
WAVE32 = any("gfx1" in o for o in OPTIONS) and not any("size64" in o for o in OPTIONS)
VCC = "$vcc_lo" if WAVE32 else "$vcc"
# The SGPRs that a function need not save. s4 is the instructions' own.
SCRATCH = [*range(5, 30), *(r for b in (40, 56, 72, 88) for r in range(b, b + 8))]
if "flat-scratch" in " ".join(OPTIONS) or not any(
    gpu in " ".join(OPTIONS) for gpu in ("gfx803", "gfx900", "gfx1030")
):
    SCRATCH += range(4)
DESCRIPTOR = "$private_rsrc_reg" if 0 in SCRATCH else "$sgpr0_sgpr1_sgpr2_sgpr3"
FILL = [f"$sgpr{r}" for r in SCRATCH]

FLAGS = "implicit-def $scc"
DEAD = "implicit-def dead $scc"
READ = "implicit $scc"
EXEC = "implicit $exec"

# By name: the instructions, with their result in s4 or v2, which start as -1.
# Then, from the addresses of both objects and SCC, the result and the new SCC.
# Where that is None, SCC is dead afterwards.
CASES = {
    "select": (
        f"$sgpr4 = S_CSELECT_B32 %stack.1, 0, {READ}",
        lambda a, b, s: (b * s, None),
    ),
    "select_live": (
        f"$sgpr4 = S_CSELECT_B32 %stack.1, 0, {READ}",
        lambda a, b, s: (b * s, s),
    ),
    "select_both": (
        f"$sgpr4 = S_CSELECT_B32 %stack.1, %stack.0, {READ}",
        lambda a, b, s: (b if s else a, s),
    ),
    "select_vcc": (
        "$vcc_lo = S_MOV_B32 9; "
        f"$sgpr4 = S_CSELECT_B32 %stack.1, killed $vcc_lo, {READ}",
        lambda a, b, s: (b if s else 9, None),
    ),
    "move": ("$sgpr4 = S_MOV_B32 %stack.1", lambda a, b, s: (b, s)),
    "multiply": ("$sgpr4 = S_MUL_I32 %stack.1, $sgpr4", lambda a, b, s: (-b, s)),
    "and": (f"$sgpr4 = S_AND_B32 %stack.1, $sgpr4, {FLAGS}", lambda a, b, s: (b, 1)),
    "compare": (f"S_CMP_EQ_U32 %stack.1, $sgpr4, {FLAGS}", lambda a, b, s: (-1, 0)),
    "add_with_carry": (
        f"$sgpr4 = S_ADDC_U32 %stack.1, 5, {FLAGS}, {READ}",
        lambda a, b, s: (b + 5 + s, 0),
    ),
    "add_constant": (
        f"$sgpr4 = S_ADD_I32 %stack.1, 9, {DEAD}",
        lambda a, b, s: (b + 9, None),
    ),
    "add_in_place": (
        f"$sgpr4 = S_ADD_I32 %stack.1, $sgpr4, {DEAD}",
        lambda a, b, s: (b - 1, None),
    ),
    "add_both": (
        f"$sgpr4 = S_ADD_I32 %stack.1, %stack.0, {DEAD}",
        lambda a, b, s: (a + b, None),
    ),
    "add_carry_out": (
        f"$sgpr4 = S_ADD_U32 %stack.1, $sgpr4, {FLAGS}",
        lambda a, b, s: (b - 1, 1),
    ),
    "v_move": (f"$vgpr2 = V_MOV_B32_e32 %stack.1, {EXEC}", lambda a, b, s: (b, s)),
    "v_and": (
        f"$vgpr2 = V_AND_B32_e32 %stack.1, $vgpr2, {EXEC}",
        lambda a, b, s: (b, s),
    ),
    "v_add_zero": (
        f"$vgpr2, dead {VCC} = V_ADD_CO_U32_e64 %stack.0, 0, 0, {EXEC}",
        lambda a, b, s: (a, s),
    ),
    "v_add_carry_out": (
        f"$vgpr2, {VCC} = V_ADD_CO_U32_e64 %stack.1, $vgpr2, 0, {EXEC}; "
        f"$vgpr2, dead {VCC} = V_ADDC_U32_e64 $vgpr2, 0, killed {VCC}, 0, {EXEC}",
        lambda a, b, s: (b, s),
    ),
}
# The size of the first object, and so about the offset of the second.
SIZES = (4, 65, 8200)
RESULTS = 6


def function(name, code, size, scc, crowded, scc_live):
    fill = FILL + ["$vcc_lo", "$vcc_hi"] * ("vcc" not in code) if crowded else []
    body = [
        f"$vgpr0 = V_MOV_B32_e32 %stack.0, {EXEC}",
        f"$vgpr1 = V_MOV_B32_e32 %stack.1, {EXEC}",
        f"$vgpr2 = V_MOV_B32_e32 -1, {EXEC}",
        f"$vgpr4 = V_MOV_B32_e32 $sgpr32, {EXEC}",
        f"$vgpr5 = V_MOV_B32_e32 0, {EXEC}",
        "$sgpr4 = S_MOV_B32 -1",
        *(f"{register} = S_MOV_B32 -1" for register in fill),
        f"S_CMP_EQ_U32 1, {scc}, {FLAGS}",
        *code.split("; "),
        *([f"$vgpr2 = V_MOV_B32_e32 $sgpr4, {EXEC}"] if "$vgpr2" not in code else []),
        *([f"$sgpr4 = S_CSELECT_B32 1, 0, {READ}"] if scc_live else []),
        f"$vgpr3 = V_MOV_B32_e32 $sgpr4, {EXEC}",
        # These two are 0 if the stack pointer and the other SGPRs are unchanged.
        f"$vgpr4 = V_XOR_B32_e32 $sgpr32, $vgpr4, {EXEC}",
        *(f"$vgpr5 = V_BFI_B32_e64 {r}, $vgpr5, -1, {EXEC}" for r in fill),
        "SI_RETURN " + ", ".join(f"implicit $vgpr{r}" for r in range(RESULTS)),
    ]
    lines = "".join(f"    {line}\n" for line in body)
    return f"""---
name: {name}
tracksRegLiveness: true
stack:
  - {{ id: 0, size: {size}, alignment: 1 }}
  - {{ id: 1, size: 4, alignment: 1 }}
machineFunctionInfo:
  scratchRSrcReg: '{DESCRIPTOR}'
  frameOffsetReg: '$sgpr33'
  stackPtrOffsetReg: '$sgpr32'
body: |
  bb.0:
{lines}...
"""


def kernel(names):
    result = f"<{RESULTS} x i32>"
    calls = "".join(
        f"  %r{i} = call {result} @{name}()\n"
        f"  %p{i} = getelementptr [{RESULTS} x i32], ptr addrspace(1) %out, i32 {i}\n"
        f"  store {result} %r{i}, ptr addrspace(1) %p{i}, align 4\n"
        for i, name in enumerate(names)
    )
    declarations = "".join(f"declare hidden {result} @{name}()\n" for name in names)
    return f"""{declarations}
define amdgpu_kernel void @k(ptr addrspace(1) %out) {{
  %pad = alloca [64 x i32], addrspace(5)
  store volatile i32 0, ptr addrspace(5) %pad
  call void asm sideeffect "; the callees use these", "~{{s95}},~{{v15}}"()
{calls}  ret void
}}
"""


cases = {}
mir = ""
for case, size, scc, crowded in itertools.product(CASES, SIZES, (0, 1), (False, True)):
    name = f"{case}_size{size}_scc{scc}" + "_crowded" * crowded
    code, model = CASES[case]
    cases[name] = (model, size, scc)
    mir += function(name, code, size, scc, crowded, model(1, 1, 1)[1] is not None)

with tempfile.TemporaryDirectory() as folder:
    pathlib.Path(folder, "f.mir").write_text(mir)
    pathlib.Path(folder, "k.ll").write_text(kernel(cases))

    def run(*command):
        subprocess.run(command, cwd=folder, check=True)

    # The input is not verified: two frame indices count as two literals.
    llc = ["llc", "-mtriple=amdgcn-amd-amdhsa"]
    run(*llc, *OPTIONS, "-run-pass=prologepilog", "f.mir", "-o", "g.mir")

    # The interpreter lacks gfx803, but gfx900 has the instructions chosen for it.
    eliminated = pathlib.Path(folder, "g.mir")
    eliminated.write_text(eliminated.read_text().replace("gfx803", "gfx900"))
    llc += ["-filetype=obj", *(o.replace("gfx803", "gfx900") for o in OPTIONS)]
    run(*llc, "-start-after=prologepilog", "-verify-machineinstrs", "g.mir")
    run(*llc, "k.ll")
    run("ld.lld", "-shared", "g.o", "k.o", "-o", "k.hsaco")
    out = f"--arg=out:u32:{RESULTS * len(cases)}"
    command = ["llvm-amdgpu-run", "k.hsaco", "--kernel=k", out]
    values = list(map(int, subprocess.check_output(command, cwd=folder).split()))

wrong = 0
for index, (name, (model, size, scc)) in enumerate(cases.items()):
    a, b, *got = values[RESULTS * index : RESULTS * (index + 1)]
    result, new_scc = model(a, b, scc)
    wanted = [result % 2**32, got[1] if new_scc is None else new_scc, 0, 0]
    if got != wanted or b - a != size or not 256 <= a < 512:
        print(f"{name}: objects at {a} and {b}, wanted {wanted}, got {got}")
        wrong += 1
print(f"{len(cases)} cases, {wrong} wrong")
