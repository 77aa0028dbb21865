"""The GPUs that the interpreter runs, from the list that the lit tests read."""

import re
from dataclasses import dataclass
from pathlib import Path

from .errors import Error

LIST = "llvm/test/CodeGen/AMDGPU/Wavefork/Inputs/gpus.txt"


@dataclass(frozen=True)
class Target:
    """A GPU in one of its wave sizes."""

    gpu: str
    wave_size: int
    is_default: bool

    def __str__(self) -> str:
        return self.gpu if self.is_default else f"{self.gpu}-wave{self.wave_size}"


def targets(root: Path) -> list[Target]:
    """Each GPU in each of its wave sizes, as the checkout at `root` lists them."""
    result = []
    for number, line in enumerate((root / LIST).read_text().splitlines(), 1):
        if not (words := line.partition("#")[0].split()):
            continue
        if not re.fullmatch(r"\S+( 32| 64){1,2}", " ".join(words)):
            raise Error(f"{LIST}:{number}: expected a GPU, then 32 or 64 or both")
        gpu, *sizes = words
        result += [Target(gpu, int(size), size == sizes[0]) for size in sizes]
    if not result:
        raise Error(f"{LIST} names no GPU")
    return result


def names(root: Path) -> list[str]:
    return [target.gpu for target in targets(root) if target.is_default]
