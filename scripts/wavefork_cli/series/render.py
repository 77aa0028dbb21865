"""Turns the commits of the edit tree into the files of a series."""

import re
from collections.abc import Mapping
from pathlib import Path

from ..support.errors import Error
from ..support.git import git, git_bytes, git_paths
from .patch import Patch, with_adds
from .model import LIST, OWN_FOLDERS, expectation_name, is_test

EXPECTATION_CONTEXT = 1

# Every option that a user's git configuration could otherwise change.
DIFF_OPTIONS = (
    "--no-color",
    "--no-ext-diff",
    "--no-textconv",
    "--no-renames",
    "--diff-algorithm=myers",
    "--indent-heuristic",
    "--inter-hunk-context=0",
    "--src-prefix=a/",
    "--dst-prefix=b/",
    "--text",
)


def tidy_diff(diff: bytes) -> bytes:
    """Drop blob hashes and modes, which change with any other edit to the file."""
    return re.sub(rb"^(index|old mode|new mode) .*\n", b"", diff, flags=re.MULTILINE)


def diff(repository: Path, old: str, new: str, paths: list[str], context: int) -> bytes:
    if not paths:
        return b""
    options = ("-r", "-p", f"-U{context}", *DIFF_OPTIONS)
    return tidy_diff(
        git_bytes(repository, "diff-tree", *options, old, new, "--", *paths)
    )


def _changed(repository: Path, old: str, new: str) -> dict[str, str]:
    """The status letter of each path that differs between two commits."""
    options = ("-r", "--name-status", "--no-renames")
    fields = git_paths(repository, "diff-tree", *options, old, new)
    return dict(zip(fields[1::2], fields[0::2]))


def describe(repository: Path, commit: str, adds: list[str], text: bytes) -> Patch:
    form = "--format=%an <%ae>%x00%aD%x00%s%x00%b"
    fields = git(repository, "log", "-1", "--no-show-signature", form, commit)
    author, date, subject, body = fields.split("\0")
    if re.search(r"^(---$|--- a/|diff --git )", body, re.MULTILINE):
        raise Error(f"the message of {subject!r} has a line that starts a diff")
    return Patch(author, date, subject, with_adds(body, adds), text)


def render(
    repository: Path, base: str, tip: str
) -> tuple[list[Patch], dict[str, bytes]]:
    """The patches of a branch, and its other files: ours, and the expectations.

    A file that upstream lacks belongs to the commit that adds it, and is taken
    whole from the tip. Edits to upstream's tests go to the expectations,
    whichever commit makes them.
    """
    if git(repository, "merge-base", base, tip) != git(repository, "rev-parse", base):
        raise Error(f"the tree's branch no longer starts at {base}")
    if git(repository, "rev-list", "--merges", f"{base}..{tip}"):
        raise Error("the tree has a merge commit: rebase it into a line of commits")
    others: dict[str, bytes] = {}
    total = _changed(repository, base, tip)
    for path, status in total.items():
        if status == "A":
            if path.split("/")[0] not in OWN_FOLDERS:
                raise Error(f"{path} is new: our files go under llvm/ or clang/")
            others[path] = git_bytes(repository, "cat-file", "blob", f"{tip}:{path}")
        elif is_test(path):
            others[expectation_name(path)] = diff(
                repository, base, tip, [path], EXPECTATION_CONTEXT
            )

    patches = []
    ours: set[str] = set()
    for commit in git(repository, "rev-list", "--reverse", f"{base}..{tip}").split():
        changed = _changed(repository, f"{commit}^", commit)
        new = [p for p, status in changed.items() if status == "A" and p not in ours]
        ours.update(new)
        adds = [path for path in new if total.get(path) == "A"]
        edits = [path for path in changed if path not in ours and not is_test(path)]
        if adds or edits:
            text = diff(repository, f"{commit}^", commit, edits, 3)
            patches.append(describe(repository, commit, adds, text))
    return patches, others


def name_patches(patches: list[Patch], known: Mapping[str, str]) -> list[str]:
    """File names. A patch whose subject is `known` keeps its name."""
    numbers = (re.match(r"\d*", name) for name in known.values())
    last = max((int(n[0] or 0) for n in numbers if n), default=0)
    names: list[str] = []
    for patch in patches:
        name = known.get(patch.subject)
        if name is None or name in names:
            last += 1
            name = f"{last:04}-{patch.slug}.patch"
        names.append(name)
    return names


def series_files(names: list[str], patches: list[Patch]) -> dict[str, bytes]:
    contents = {f"patches/{n}": patch.render() for n, patch in zip(names, patches)}
    return {**contents, LIST: "".join(f"{name}\n" for name in names).encode()}
