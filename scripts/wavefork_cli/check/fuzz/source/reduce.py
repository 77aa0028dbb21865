"""Cuts a generated source file down to the statements that a failure needs.

Each line is a whole statement that keeps its own guards and gives its variables their
values, so whatever still compiles without it is still a defined program.
"""

import re
import time
from collections.abc import Callable, Iterator

# What the harness, or the rest of the function, relies on.
_KEPT = re.compile(r"INLINE|out\[0\] = \w+;$|n\] = in\[n\]|end:;")


def _spans(lines: list[str]) -> list[range]:
    """Each statement and block that could go, the last and largest first."""
    spans, opened = [], []
    for number, line in enumerate(lines):
        if line.endswith("{"):
            opened.append(number)
        elif line.strip() == "}" and opened:
            spans.append(range(opened.pop(), number + 1))
        elif line:
            spans.append(range(number, number + 1))
    free = [s for s in spans if not any(_KEPT.search(lines[n]) for n in s)]
    return sorted(free, key=lambda span: -span.stop)


def reduce(
    code: str, still_fails: Callable[[str], bool], seconds: int
) -> Iterator[str]:
    """Yields `code`, and then each smaller version that fails in the same way."""
    yield code
    deadline = time.monotonic() + seconds
    lines, changed = code.splitlines(), True
    while changed:
        changed = False
        for span in _spans(lines):
            if time.monotonic() >= deadline:
                return
            if not any(lines[n] for n in span):
                continue
            fewer = ["" if n in span else line for n, line in enumerate(lines)]
            text = "".join(f"{line}\n" for line in fewer if line)
            if still_fails(text):
                lines, changed = fewer, True
                yield text
