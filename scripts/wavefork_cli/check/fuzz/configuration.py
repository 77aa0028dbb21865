"""The ways in which a program is compiled for the interpreter."""

import itertools
from argparse import Namespace
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from ...support.errors import Error
from ...support.gpus import Target

SELECTORS = ("dag", "gisel")
TUNING = ("on", "off")


@dataclass(frozen=True)
class Configuration:
    target: Target
    selector: str
    # What follows -O. A "g" at the end asks for debug information.
    level: str
    tuning: str
    # For IR: the GPU's features, and the level at which opt runs first, if it does.
    features: tuple[str, ...] = ()
    optimizer: str = ""
    # For IR: whether branches reach so little that many need the long form.
    short_branches: bool = False

    def __str__(self) -> str:
        untuned = "-untuned" if self.tuning == "off" else ""
        return f"{self.target}-{self.selector}-O{self.level}{untuned}"

    def _backend_options(self) -> list[str]:
        untuned = ["-amdgpu-tuning=0"] if self.tuning == "off" else []
        return [f"-global-isel={int(self.selector == 'gisel')}", *untuned]

    def target_options(self) -> list[str]:
        """What llc and opt both take."""
        target = self.target
        wave = [] if target.is_default else [f"+wavefrontsize{target.wave_size}"]
        return [
            "-mtriple=amdgcn-amd-amdhsa",
            f"-mcpu={target.gpu}",
            *(f"-mattr={feature}" for feature in (*wave, *self.features)),
        ]

    def llc_options(self) -> list[str]:
        return [
            *self.target_options(),
            *self._backend_options(),
            *["-amdgpu-s-branch-bits=8"] * self.short_branches,
            f"-O{self.level}",
        ]

    def clang_options(self, is_hip: bool = False) -> list[str]:
        target = self.target
        device = ["--offload-device-only", "--no-gpu-bundle-output"]
        wave = "-mwavefrontsize64" if target.wave_size == 64 else "-mno-wavefrontsize64"
        return [
            *(device if is_hip else ["--target=amdgcn-amd-amdhsa"]),
            f"{'--offload-arch' if is_hip else '-mcpu'}={target.gpu}",
            *([] if target.is_default else [wave]),
            *(
                word
                for option in self._backend_options()
                for word in ("-mllvm", option)
            ),
            f"-O{self.level.removesuffix('g')}",
            *(["-g"] if self.level.endswith("g") else []),
        ]


def _chosen(option: str, given: Sequence[str], allowed: Sequence[str]) -> list[str]:
    for value in given:
        if value not in allowed:
            choices = ", ".join(dict.fromkeys(allowed))
            raise Error(f"{option} {value} is not one of {choices}")
    return sorted(set(given or allowed))


def configurations(
    targets: Sequence[Target], levels: Sequence[str], args: Namespace
) -> list[Configuration]:
    """All that the options allow, mixed so that any few of them differ."""
    if args.stock and "off" in args.tuning:
        raise Error("the stock compiler has no tuning to turn off")
    gpus = _chosen("--gpu", args.gpu, [target.gpu for target in targets])
    every = [
        Configuration(target, selector, level, tuning)
        for target, selector, level, tuning in itertools.product(
            [target for gpu in gpus for target in targets if target.gpu == gpu],
            _chosen("--selector", args.selector, SELECTORS),
            _chosen("-O", args.O, levels),
            _chosen("--tuning", args.tuning, TUNING),
        )
    ]
    Random(0).shuffle(every)
    return every


def sample(every: list[Configuration], batch: int, count: int) -> list[Configuration]:
    """The configurations for a batch. Consecutive ones go through all of them."""
    count = min(count, len(every))
    return [every[(batch * count + n) % len(every)] for n in range(count)]
