"""Has the checker estimate the cycles of each function in llc's assembly."""

import re
from pathlib import Path

from ...support.process import attempt
from .. import machine_code
from .assembly import Code


def estimate(tools: Path, assembly: Path, code: Code) -> None:
    """Fill in the functions' cycles, for an HSA target that the checker covers."""
    text = assembly.read_bytes()
    target = re.search(rb'\.amdgcn_target "(amdgcn-amd-amdhsa)--([\w-]+)(.*)"', text)
    checker = tools / machine_code.CHECKER
    if not (
        target and machine_code.is_covered(target[2].decode()) and checker.exists()
    ):
        return
    triple, gpu, settings = map(bytes.decode, target.groups())
    features = [name[-1] + name[:-1] for name in settings.split(":")[1:]]
    if b".amdhsa_wavefront_size32 0" in text:
        features.append("+wavefrontsize64")
    target_options = [
        f"-triple={triple}",
        f"-mcpu={gpu}",
        f"-mattr={','.join(features)}",
    ]
    done = attempt(
        [str(tools / "llvm-mc"), *target_options, "-filetype=obj"], stdin=text
    )
    if done.returncode:
        return
    found = machine_code.cycles(checker, done.stdout)
    for name, function in code.functions.items():
        function.cycles = found.get(name)
