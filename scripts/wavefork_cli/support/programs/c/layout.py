"""How seeds share a module, and the inputs that each function reads."""

# How many consecutive seeds share a module.
BATCH = 12
INPUTS = 64
# This input is always 0.
ZERO_INPUT = INPUTS - 1
# More than a wave of 32, and less than one of 64.
LANES = 40


def has_bfloat(seed: int) -> bool:
    """One use makes GlobalISel hand the whole kernel to SelectionDAG."""
    return seed // BATCH % 4 == 2
