"""Random machine functions. A seed decides a program and how it is compiled."""

import re
from dataclasses import dataclass
from itertools import chain
from random import Random

from .instructions import Instructions


@dataclass(frozen=True)
class Setup:
    cpu: str
    # Whether the passes that form VOPD, waits and clauses run on the program.
    # If they do not, the program has finished clauses and bundles of its own.
    early: bool

    @property
    def llc_options(self) -> list[str]:
        first = "gcn-create-vopd" if self.early else "amdgpu-lower-vgpr-encoding"
        return [
            "-mtriple=amdgcn",
            f"-mcpu={self.cpu}",
            f"-start-before={first}",
            "-amdgpu-s-branch-bits=6",
            "-amdgpu-verify-vgpr-banks",
        ]


SETUPS = (
    Setup("gfx1250", early=True),
    Setup("gfx1250", early=False),
    Setup("gfx1251", early=True),
    Setup("gfx1250", early=True),
    Setup("gfx1250", early=False),
    Setup("gfx1251", early=False),
)


def setup_of(seed: int) -> Setup:
    return SETUPS[seed % len(SETUPS)]


def generate(seed: int) -> str:
    """One MIR document, with a function named for the seed."""
    random = Random(seed)
    source = Instructions(random)
    weights = {
        source.alu: 8.0,
        source.memory: 3,
        source.scalar: 4,
        source.setreg: 3,
        source.getreg: 0.5,
        source.meta: 1,
        source.inline_asm: 2,
        source.call: 0.5,
    }
    if setup_of(seed).early:
        weights |= {source.pair: 3, source.loads: 1}
    else:
        weights |= {source.clause: 1, source.bundle: 1, source.delay: 0.5}

    codes = []
    blocks = random.randint(1, 6)
    reached: set[int] = set()
    for block in range(blocks):
        count = random.choice((0, 1, 2, 6, 16))
        pieces = random.choices(list(weights), list(weights.values()), k=count)
        code = [line for piece in pieces for line in piece()]
        codes.append(code + _block_end(random, block, blocks, reached))

    # Branch relaxation needs liveness. Every register is live everywhere.
    named = re.findall(r"\$(?:[sv]gpr\w+|scc|vcc\w*)", " ".join(chain(*codes)))
    live_ins = f"liveins: {', '.join(sorted(set(named)))}"
    lines = ["---", f"name: seed_{seed}", "tracksRegLiveness: true", "body: |"]
    for block, code in enumerate(codes):
        lines += [f"  bb.{block}:", *(f"    {line}" for line in (live_ins, *code))]
    return "\n".join([*lines, "...", ""])


def _block_end(random: Random, block: int, blocks: int, reached: set[int]) -> list[str]:
    """Adds the branch targets to `reached`. No block is left unreachable."""
    leave = random.choice(("S_ENDPGM 0", "S_SETPC_B64_return $sgpr30_sgpr31"))
    if block == blocks - 1:
        return [leave]

    # Nothing may branch to the entry block, and branch relaxation cannot handle
    # two edges from one block to the same place.
    targets = [number for number in range(1, blocks) if number != block + 1]
    random.shuffle(targets)

    def target() -> str:
        reached.add(targets[-1])
        return f"%bb.{targets.pop()}"

    lines = []
    if targets and random.random() < 0.6:
        lines.append(f"S_CBRANCH_SCC1 {target()}, implicit $scc")
    if targets and block + 1 in reached and random.random() < 0.7:
        jumps = lines or random.random() < 0.5
        lines.append(f"S_BRANCH {target()}" if jumps else leave)
    return lines
