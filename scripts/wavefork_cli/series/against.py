"""`wavefork status --against`: how the series fits another llvm-project tree."""

import re
import tempfile
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from ..support import files, git
from . import upstream
from .model import EXPECTATIONS, Series, check_inside
from .patch import touched_paths
from .standing import FIXED, Standing

APPLIES = "applies"
FUZZ = "applies with fuzz"
PRESENT = "already there"
CONFLICTS = "conflicts"


@dataclass(frozen=True)
class Verdict:
    state: str
    # Where it conflicts.
    places: Sequence[str] = ()


def judge(series: Series, tree: Path) -> tuple[dict[str, Verdict], dict[str, Verdict]]:
    """The verdicts on the patches, and those on the expectations."""
    upstream.check_is_checkout(tree)
    series.check_ownership()
    diffs = {name: patch.diff for name, patch in series.patches.items()}
    adds = {
        name: {path: series.own[path] for path in patch.trailers("Adds")}
        for name, patch in series.patches.items()
    }
    with tempfile.TemporaryDirectory(prefix="wavefork-") as folder:
        copy = _Copy(tree, Path(folder))
        return copy.judge(diffs, adds), copy.judge(series.expectations, {})


def report(series: Series, tree: Path) -> int:
    """Print each patch's verdict. Returns 1 if any conflicts."""
    patches, expectations = judge(series, tree)
    for name, verdict in {**patches, **expectations}.items():
        if name in patches or verdict.state == CONFLICTS:
            print(f"{verdict.state:{len(FUZZ)}}  {name.removeprefix('patches/')}")
            for line in (*verdict.places, *_upstream_fix(series, name)):
                print(f"{'':{len(FUZZ)}}    {line}")
    print(f"Patches: {_totals(patches)}")
    print(f"In {EXPECTATIONS}: {_totals(expectations)}")
    print(f"The tree's code_sha256, for a pin: {upstream.code_digest(tree)}")
    verdicts = (*patches.values(), *expectations.values())
    return int(any(verdict.state == CONFLICTS for verdict in verdicts))


def _upstream_fix(series: Series, name: str) -> list[str]:
    """A tree with upstream's own fix may need no patch, whatever the verdict is."""
    if name not in series.patches:
        return []
    standing = Standing.of(series.patches[name])
    if standing.state != FIXED:
        return []
    return [f"fixed upstream by {standing.url}"]


def _totals(verdicts: Mapping[str, Verdict]) -> str:
    counts = Counter(verdict.state for verdict in verdicts.values())
    states = (APPLIES, FUZZ, PRESENT, CONFLICTS)
    return ", ".join(f"{state} {counts[state]}" for state in states)


class _Copy:
    """The files of the tree that the series touches. The tree itself is only read."""

    def __init__(self, tree: Path, folder: Path) -> None:
        self._tree = tree
        self._folder = folder

    def judge(
        self, diffs: Mapping[str, bytes], adds: Mapping[str, Mapping[str, bytes]]
    ) -> dict[str, Verdict]:
        paths = {p: name for name, diff in diffs.items() for p in touched_paths(diff)}
        check_inside(paths)
        for path in paths:
            files.write(self._folder / path, files.read(self._tree / path))
        # A patch may change the lines of an earlier one and so hide it. Take out
        # what is there from the last to the first, then put everything in.
        present = {name for name in reversed(list(diffs)) if self._undo(diffs[name])}
        return {
            name: self._redo(diff, adds.get(name, {}), name in present)
            for name, diff in diffs.items()
        }

    def _undo(self, diff: bytes) -> bool:
        backward = self._distance(diff, "--reverse") if diff else None
        if backward is None:
            return False
        # In code that repeats itself, a hunk may match both ways.
        forward = self._distance(diff)
        if forward is not None and forward <= backward:
            return False
        return self._apply(diff, "--reverse")[0]

    def _redo(self, diff: bytes, adds: Mapping[str, bytes], present: bool) -> Verdict:
        state, places = APPLIES, []
        if diff and not self._apply(diff)[0]:
            state = FUZZ
            if not self._apply(diff, "-C1")[0]:
                # Later patches are judged with the hunks that do apply.
                output = self._apply(diff, "-C1", "--reject")[1]
                errors = re.findall(r"(?m)^error: (?:patch failed: )?(\S*/.*)", output)
                places = errors or [output.strip()]
        theirs = {path: files.read(self._tree / path) for path in adds}
        if present or (not diff and theirs == adds):
            return Verdict(PRESENT)
        places += [
            f"{path}: exists, with other content"
            for path, content in theirs.items()
            if content not in (None, adds[path])
        ]
        return Verdict(CONFLICTS if places else state, places)

    def _distance(self, diff: bytes, *options: str) -> int | None:
        """How many lines from their places the hunks match. None if one does not."""
        applies, output = self._apply(diff, "--check", "--verbose", *options)
        offsets = re.findall(r"\(offset -?(\d+) lines?\)", output)
        return sum(map(int, offsets)) if applies else None

    def _apply(self, diff: bytes, *options: str) -> tuple[bool, str]:
        result = git.apply(self._folder, diff, *options)
        return result.returncode == 0, result.stderr.decode(errors="replace")
