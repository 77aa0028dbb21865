"""The edit tree: a git repository of upstream with one commit for each patch."""

import email.utils
import json
from collections.abc import Mapping
from contextlib import AbstractContextManager
from pathlib import Path

from ..support import files
from ..support.errors import Error
from ..support.git import git, git_bytes, git_paths, keep_bytes
from ..support.process import note
from ..support.project import Project
from . import upstream
from .model import Changes, Series, Step
from .patch import Patch

BRANCH = "wavefork"
BASE = "refs/tags/upstream"
# The commit that agrees with the checkout. What differs from it is unrefreshed.
SYNCED = "refs/wavefork/synced"
EXPECTATIONS_SUBJECT = "[AMDGPU] Update the expectations of existing tests"

# The file in .git that each unfinished operation leaves.
_OPERATIONS = {
    "rebase-merge": "rebase",
    "rebase-apply": "rebase or am",
    "MERGE_HEAD": "merge",
    "CHERRY_PICK_HEAD": "cherry-pick",
    "REVERT_HEAD": "revert",
    "sequencer": "cherry-pick or revert",
    "BISECT_START": "bisect",
}


class Tree:
    def __init__(self, project: Project) -> None:
        self.project = project
        self.path = project.root / "llvm-project"
        self._state = self.path / ".git" / "wavefork.json"

    def exists(self) -> bool:
        return self._state.exists()

    def git(self, *arguments: str | Path) -> str:
        return git(self.path, *arguments)

    def content(self, commit: str, path: str) -> bytes | None:
        if not self.git("ls-tree", "--name-only", commit, "--", path):
            return None
        return git_bytes(self.path, "cat-file", "blob", f"{commit}:{path}")

    def subjects(self, *span: str) -> list[str]:
        """The subjects of a range of commits, oldest first."""
        options = ("--reverse", "--no-show-signature", "--format=%s")
        return self.git("log", *options, *span, "--").splitlines()

    def paths_between(self, old: str, new: str) -> list[str]:
        options = ("-r", "--name-only", "--no-renames")
        return git_paths(self.path, "diff-tree", *options, old, new)

    def uncommitted(self) -> list[str]:
        status = ("--porcelain", "--untracked-files=all", "--no-renames")
        return [entry[3:] for entry in git_paths(self.path, "status", *status)]

    def operation(self) -> str | None:
        """The git operation that stopped half way, if there is one."""
        folder = self.path / ".git"
        return next((v for k, v in _OPERATIONS.items() if (folder / k).exists()), None)

    def check_at_rest(self) -> None:
        if operation := self.operation():
            raise Error(
                f"a {operation} is in progress in {self.path}: finish or abort it first"
            )

    def stray_head(self) -> str | None:
        """What is wrong, if HEAD lacks commits of the branch that we will reset."""
        branch = self._branch()
        if not branch or not self.git("rev-list", "-1", *branch, "^HEAD"):
            return None
        name = self.git("branch", "--show-current")
        return (
            f"HEAD is {f'on the branch {name}' if name else 'detached'}, and lacks "
            f"commits of the branch {BRANCH}: go back with `git switch {BRANCH}`, or "
            f"make HEAD the series with `git switch -C {BRANCH}`"
        )

    def _branch(self) -> list[str]:
        """The tip of our branch, unless the user has removed or renamed it."""
        form = "--format=%(objectname)"
        return self.git("for-each-ref", form, f"refs/heads/{BRANCH}").split()

    def unrefreshed(self) -> list[str]:
        """A line for each piece of work that is in the tree alone."""
        if not self.exists():
            return []
        work = [f"{operation} in progress"] if (operation := self.operation()) else []
        stray = self.stray_head()
        if stray and not operation:
            work.append(stray)
        new = self.subjects("HEAD", *self._branch(), f"^{SYNCED}")
        work += [f"new commit: {subject}" for subject in new]
        if not stray:
            gone = self.subjects(f"HEAD..{SYNCED}")
            work += [f"replaced or dropped commit: {subject}" for subject in gone]
        return work + [f"uncommitted: {path}" for path in self.uncommitted()]

    def edits(self) -> Changes:
        """The files of the tree, committed or not, that are not refreshed."""
        if not self.exists():
            return {}
        paths = {*self.paths_between(SYNCED, "HEAD"), *self.uncommitted()}
        return {path: files.read(self.path / path) for path in sorted(paths)}

    def is_current(self, contents: Mapping[str, bytes]) -> bool:
        """Whether the tree was made from a series with exactly these files."""
        state = json.loads(self._state.read_bytes())
        return bool(state["digest"] == files.digest(contents))

    def lock(self) -> AbstractContextManager[None]:
        return files.lock(self.project.build_dir / "tree.lock", "edit or refresh")

    def reset_to(self, series: Series) -> None:
        """Make the tree hold this series, in place of the commits that it has."""
        series.check_ownership()
        steps = list(series.steps(upstream.source(self.project)))
        if self.exists():
            self._check_out(self.path, series, steps)
        elif self.path.exists() and any(self.path.iterdir()):
            raise Error(f"{self.path} is not a tree made by `edit`: move it away")
        else:
            note(f"creating {self.path}")
            with files.staged(self.path) as partial:
                git(partial, "init", "-q", f"--initial-branch={BRANCH}")
                keep_bytes(partial / ".git")
                git(partial, "config", "feature.manyFiles", "true")
                git(partial, "config", "gc.auto", "0")
                self._check_out(partial, series, steps)

    def _check_out(self, folder: Path, series: Series, steps: list[Step]) -> None:
        tip = commit_steps(folder, self._base(folder), steps)
        # Without --force, a file that was saved a moment ago is not overwritten.
        git(folder, "checkout", "-q", "--no-overwrite-ignore", "-B", BRANCH, tip)
        git(folder, "update-ref", SYNCED, tip)
        state = {"digest": files.digest(series.contents)}
        files.write(folder / ".git" / self._state.name, json.dumps(state, indent=2))

    def _base(self, folder: Path) -> str:
        """Give the repository the pristine commit. It does not need the cache after."""
        marker = folder / ".git" / "wavefork-pin"
        if files.read(marker) == self.project.pin.code_sha256.encode():
            return git(folder, "rev-parse", BASE)
        bare = upstream.repository(self.project)
        objects = [path for path in (bare / "objects").iterdir() if path.name != "info"]
        files.link_into(folder / ".git" / "objects", *objects)
        base = git(bare, "--git-dir=.", "rev-parse", "upstream")
        git(folder, "update-ref", BASE, base)
        files.write(marker, self.project.pin.code_sha256)
        return base


def commit_steps(repository: Path, base: str | None, steps: list[Step]) -> str:
    """Commit the steps on top of `base`, without a work tree. Returns the tip."""

    def data(content: bytes) -> bytes:
        return b"data %d\n%b\n" % (len(content), content)

    ref = "refs/wavefork/import"
    stream = [f"reset {ref}\nfrom {base}\n".encode()] if base else []
    previous = Patch("Wavefork <>", email.utils.formatdate(0), "", "", b"")
    for step in steps:
        patch = step.patch or Patch(
            previous.author, previous.date, EXPECTATIONS_SUBJECT, "", b""
        )
        previous = patch
        name, address = email.utils.parseaddr(patch.author)
        who = f"{name} <{address}> {patch.date}"
        stream.append(f"commit {ref}\nauthor {who}\ncommitter {who}\n".encode())
        stream.append(data(f"{patch.subject}\n\n{patch.body}".strip().encode() + b"\n"))
        for path, content in step.changes.items():
            if content is None:
                stream.append(f"D {path}\n".encode())
            else:
                mode = "100755" if content.startswith(b"#!") else "100644"
                stream.append(f"M {mode} inline {path}\n".encode() + data(content))
    options = ("--quiet", "--force", "--date-format=rfc2822")
    git_bytes(repository, "fast-import", *options, stdin=b"".join(stream))
    return git(repository, "rev-parse", ref)


def current_changes(project: Project, pristine: Path) -> Changes:
    """What to build and test: the series, with the tree's unrefreshed edits."""
    series = Series.load(project.root)
    changes = series.changes(pristine)
    tree = Tree(project)
    edits = tree.edits()
    stale = bool(edits) and not tree.is_current(series.contents)
    for path, content in edits.items():
        original = files.read(pristine / path)
        if stale and changes.get(path, original) not in (
            content,
            tree.content(SYNCED, path),
        ):
            raise Error(
                f"{path} was edited in {tree.path}, and has changed in the series "
                "since.\nCommit there and run `refresh` to merge the two, or drop the "
                "edits with `edit --discard`."
            )
        if content == original:
            changes.pop(path, None)
        else:
            changes[path] = content
    return changes
