"""A function of a few loops, of which each adds what it leaves behind to the result."""

from random import Random

from . import function, integers
from .exits import Loop
from .scope import Scope
from .tables import Table


def generate(seed: int, name: str) -> str:
    scope = Scope(Random(seed), integers.OPERATIONS, ())
    for _ in range(scope.rng.randint(1, 3)):
        with scope.block():
            loop: Table | Loop = Table(scope) if scope.chance(0.15) else Loop(scope)
            loop.write()
            scope.lines.append(f"hash = hash * 31 ^ ({loop.use()});")
    return function.wrap(name, ["u64 hash = 0;", *scope.lines, "out[0] = hash;"])
