"""The series: the patches, the files that they own, and what they do to upstream."""

import re
import tempfile
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

from ..support import files, git
from ..support.errors import Error
from . import place, standing
from .listing import LIST, Listing
from .patch import KINDS, Patch, hunk, touched_paths, with_unix_lines

OWN_FOLDERS = ("llvm", "clang")
EXPECTATIONS = "patches/expectations/"

# New contents by llvm-project path. None is a removed file.
Changes = dict[str, bytes | None]


def is_test(path: str) -> bool:
    return path.split("/")[1:2] == ["test"]


def is_own(path: str) -> bool:
    """Whether this path of the checkout is where our own files go."""
    return path.split("/")[0] in OWN_FOLDERS


def is_expectation(path: str) -> bool:
    return path.startswith(EXPECTATIONS) and path.endswith(place.SUFFIX)


def expectation_name(test: str) -> str:
    return f"{EXPECTATIONS}{test}.patch"


def check_inside(paths: Mapping[str, str]) -> None:
    """`paths` has the name of the patch that changes each."""
    for path, name in paths.items():
        if path.startswith("/") or ".." in path.split("/"):
            raise Error(f"{name} changes {path}, which is outside llvm-project")


def read_files(root: Path) -> dict[str, bytes]:
    """Every file of a checkout that is part of the series."""
    return files.read_tree(root, "patches", *OWN_FOLDERS)


@dataclass(frozen=True)
class Step:
    """What one patch changes. The last step, the expectations, has no patch."""

    patch: Patch | None
    changes: Changes


class Series:
    def __init__(self, contents: Mapping[str, bytes], fuzz: bool = False) -> None:
        """With `fuzz`, a hunk needs only its innermost context lines to match."""
        self.contents = contents
        self._fuzz = fuzz
        # By path from patches/, in order.
        self.patches = _read_patches(contents)
        self.own = {path: contents[path] for path in contents if is_own(path)}
        self.expectations = {
            path: with_unix_lines(content)
            for path, content in contents.items()
            if is_expectation(path)
        }

    @staticmethod
    def load(root: Path) -> "Series":
        return Series(read_files(root))

    def ownership_problems(self) -> list[str]:
        """Breaches of the rule that each of our files has exactly one owner."""
        owners: dict[str, list[str]] = {path: [] for path in self.own}
        for name, patch in self.patches.items():
            for path in patch.trailers("Adds"):
                owners.setdefault(path, []).append(name)
        problems = []
        for path, names in owners.items():
            if path not in self.own:
                problems.append(f"patches/{names[0]} adds {path}, which does not exist")
            elif not names:
                problems.append(f"{path} has no owner: name it in a patch's `Adds:`")
            elif len(names) > 1:
                problems.append(f"{path} has several owners: {', '.join(names)}")
        return problems

    def check_ownership(self) -> None:
        if problems := self.ownership_problems():
            raise Error("\n".join(problems))

    def style_problems(self) -> list[str]:
        """What a reviewer would send back, although the series applies."""
        problems = []
        for name, patch in self.patches.items():
            kinds = patch.trailers("Kind")
            if len(kinds) != 1 or kinds[0] not in KINDS:
                problems.append(f"patches/{name} needs one Kind: {', '.join(KINDS)}")
        return problems

    def steps(self, pristine: Path) -> Iterator[Step]:
        """Apply the series, in a scratch folder that has only the touched files."""
        for path in self.own:
            if (pristine / path).exists():
                raise Error(f"{path} is an upstream file: change it with a patch")
        with tempfile.TemporaryDirectory(prefix="wavefork-") as folder:
            scratch = _Scratch(Path(folder), pristine, self._fuzz)
            for name, patch in self.patches.items():
                changes = scratch.apply({f"patches/{name}": patch.diff})
                for path in patch.trailers("Adds"):
                    if path not in self.own:
                        raise Error(f"patches/{name} adds {path}, which does not exist")
                    changes[path] = self.own[path]
                yield Step(patch, changes)
            if self.expectations:
                yield Step(None, scratch.apply(self.expectations))

    def changes(self, pristine: Path) -> Changes:
        """Everything in which the patched source differs from upstream."""
        result: Changes = dict(self.own)
        for step in self.steps(pristine):
            result.update(step.changes)
        return result


def _read_patches(contents: Mapping[str, bytes]) -> dict[str, Patch]:
    patches = {}
    tuning = None
    for name, number in Listing(contents.get(LIST)).names.items():
        path = f"patches/{name}"
        if path not in contents:
            raise Error(f"{LIST}:{number}: there is no patch {name!r} in patches/")
        patches[name] = Patch.parse(path, contents[path])
        place.check(name, patches[name])
        standing.check(path, patches[name])
        if place.is_tuning(name):
            tuning = name
        elif tuning:
            raise Error(
                f"{LIST}:{number}: {name} follows {tuning}, but the tuning comes last"
            )
    if unlisted := [
        f"{path} is not listed in {LIST}: list it, or remove the file"
        for path in contents
        if path.startswith("patches/")
        and path.endswith(place.SUFFIX)
        and not is_expectation(path)
        and path.removeprefix("patches/") not in patches
    ]:
        raise Error("\n".join(unlisted))
    return patches


class _Scratch:
    def __init__(self, folder: Path, pristine: Path, fuzz: bool) -> None:
        self._context = ["-C1"] if fuzz else []
        self._folder = folder
        self._pristine = pristine
        self._copied: set[str] = set()

    def apply(self, diffs: Mapping[str, bytes]) -> Changes:
        """Apply diffs, given by name, that have no file in common."""
        paths = {p: name for name, diff in diffs.items() for p in touched_paths(diff)}
        check_inside(paths)
        self._copy(paths)
        if any(diffs.values()):
            result = git.apply(self._folder, b"".join(diffs.values()), *self._context)
            if result.returncode != 0:
                raise _explain(result.stderr.decode(errors="replace"), diffs, paths)
        return {path: files.read(self._folder / path) for path in paths}

    def _copy(self, paths: Iterable[str]) -> None:
        for path in set(paths) - self._copied:
            files.write(self._folder / path, files.read(self._pristine / path))
            self._copied.add(path)


def _explain(output: str, diffs: Mapping[str, bytes], paths: dict[str, str]) -> Error:
    failed = re.search(r"patch failed: (.+):(\d+)$", output, re.MULTILINE)
    if failed and failed[1] in paths:
        path, line = failed[1], int(failed[2])
        name = paths[path]
        return Error(
            f"{name} does not apply: this hunk does not match {path}:{line}\n"
            + hunk(diffs[name], path, line)
            + "\nIf only the lines around the change differ, try `edit --fuzz`."
        )
    named = [name for path, name in paths.items() if path in output]
    culprit = (named or list(diffs))[0] if named or len(diffs) == 1 else EXPECTATIONS
    return Error(f"{culprit} does not apply:\n{output.strip()}")
