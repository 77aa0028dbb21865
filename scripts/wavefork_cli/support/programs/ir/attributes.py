"""Attributes that change how a function is compiled, but not what it computes."""

from random import Random

_STRATEGIES = (
    "max-ilp max-memory-clause iterative-ilp iterative-minreg iterative-maxocc".split()
)


def of_kernel(rng: Random, has_calls: bool) -> str:
    choices = [
        (0.15, rng.choice(("optsize", "optsize minsize"))),
        (0.2, f'"amdgpu-sched-strategy"="{rng.choice(_STRATEGIES)}"'),
        (0.1, f'"amdgpu-waves-per-eu"="{rng.choice(("1,1", "2,4", "4"))}"'),
        (0.1, '"frame-pointer"="all"'),
    ]
    # A call needs the registers that the calling convention names. Any function
    # needs room for two of the longest vectors, beside those for spilled SGPRs.
    if not has_calls:
        choices += [
            (0.4, f'"amdgpu-num-vgpr"="{rng.choice((48, 48, 56, 64))}"'),
            (0.3, f'"amdgpu-num-sgpr"="{rng.choice((80, 88))}"'),
        ]
    return " ".join(text for chance, text in choices if rng.random() < chance)
