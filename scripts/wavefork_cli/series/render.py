"""Turns the commits of the edit tree into the files of a series."""

import re
from pathlib import Path

from ..support.errors import Error
from ..support.git import git, git_bytes, git_paths
from . import place, standing
from .listing import LIST
from .model import expectation_name, is_own, is_test
from .patch import Patch, with_adds

EXPECTATION_CONTEXT = 1
# How the subject of a commit that mends another one starts.
FIXUPS = ("fixup! ", "amend! ", "squash! ")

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


def render(repository: Path, base: str, tip: str) -> dict[str, bytes]:
    """A branch as the list, the patches, our own files and the expectations.

    A file that upstream lacks belongs to the commit that adds it, and is taken
    whole from the tip. Edits to upstream's tests go to the expectations,
    whichever commit makes them.
    """
    if git(repository, "merge-base", base, tip) != git(repository, "rev-parse", base):
        raise Error(f"the tree's branch no longer starts at {base}")
    if git(repository, "rev-list", "--merges", f"{base}..{tip}"):
        raise Error("the tree has a merge commit: rebase it into a line of commits")
    contents: dict[str, bytes] = {}
    total = _changed(repository, base, tip)
    for path, status in total.items():
        if status == "A":
            if not is_own(path):
                raise Error(f"{path} is new: our files go under llvm/ or clang/")
            contents[path] = git_bytes(repository, "cat-file", "blob", f"{tip}:{path}")
        elif is_test(path):
            text = diff(repository, base, tip, [path], EXPECTATION_CONTEXT)
            # An IR function's name says where a hunk is; its signature only takes room.
            contents[expectation_name(path)] = re.sub(
                rb"(?m)^(@@ [^@]*@@ )define [^@\n]*(@[^(\n]*).*", rb"\1\2", text
            )

    added = {path for path, status in total.items() if status == "A"}
    patches = place.assign(_patches(repository, f"{base}..{tip}", added))
    names = [place.file_name(patch) for patch in patches]
    for name, patch in zip(names, patches):
        contents[f"patches/{name}"] = standing.complete(patch).render()
    return {**contents, LIST: "".join(f"{name}\n" for name in names).encode()}


def _patches(repository: Path, span: str, added: set[str]) -> list[Patch]:
    """A patch for each commit that changes upstream's code or adds one of `added`."""
    patches = []
    ours: set[str] = set()
    for commit in git(repository, "rev-list", "--reverse", span).split():
        changed = _changed(repository, f"{commit}^", commit)
        new = [p for p, status in changed.items() if status == "A" and p not in ours]
        ours.update(new)
        adds = [path for path in new if path in added]
        edits = [path for path in changed if path not in ours and not is_test(path)]
        if adds or edits:
            text = diff(repository, f"{commit}^", commit, edits, 3)
            patch = describe(repository, commit, adds, text)
            if patch.subject.startswith(FIXUPS):
                raise Error(
                    f"{patch.subject!r} names no earlier commit: reword it, or fold "
                    "it in with `git rebase -i upstream`"
                )
            patches.append(patch)
    return patches
