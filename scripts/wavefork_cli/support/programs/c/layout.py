"""How seeds share a module, and the inputs that each function reads."""

from random import Random

# How many consecutive seeds share a module.
BATCH = 12
INPUTS = 64
# This input is always 0.
ZERO_INPUT = INPUTS - 1
# More than a wave of 32, and less than one of 64.
LANES = 40


def _is_among(seed: int, kind: str, share: float) -> bool:
    """It is drawn, as a fixed period would always meet the same configurations."""
    return Random(f"{kind} {seed // BATCH}").random() < share


def has_bfloat(seed: int) -> bool:
    """One use makes GlobalISel hand the whole kernel to SelectionDAG."""
    return _is_among(seed, "bfloat", 0.25)


def has_calls(seed: int) -> bool:
    """One call gives the whole kernel a stack, and reserves registers in it."""
    return _is_among(seed, "calls", 0.35)
