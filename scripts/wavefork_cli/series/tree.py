"""The edit tree: a git repository of upstream with one commit for each patch."""

import email.utils
import json
from collections.abc import Mapping
from contextlib import AbstractContextManager
from pathlib import Path

from ..support import files
from . import upstream
from ..support.errors import Error
from ..support.git import git, git_bytes, git_paths, keep_bytes
from .patch import Patch
from ..support.process import note
from ..support.project import Project
from .model import Changes, Series, Step

BRANCH = "wavefork"
BASE = "refs/tags/upstream"
# The commit that agrees with the checkout. What differs from it is unrefreshed.
SYNCED = "refs/wavefork/synced"
EXPECTATIONS_SUBJECT = "[AMDGPU] Update the expectations of existing tests"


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

    def uncommitted(self) -> list[str]:
        status = ("--porcelain", "--untracked-files=all", "--no-renames")
        return [entry[3:] for entry in git_paths(self.path, "status", *status)]

    def operation(self) -> str | None:
        """The git operation that stopped half way, if there is one."""
        markers = {
            "rebase-merge": "rebase",
            "rebase-apply": "rebase or am",
            "MERGE_HEAD": "merge",
            "CHERRY_PICK_HEAD": "cherry-pick",
        }
        found = (v for k, v in markers.items() if (self.path / ".git" / k).exists())
        return next(found, None)

    def unrefreshed(self) -> list[str]:
        """A line for each piece of work that is in the tree alone."""
        if not self.exists():
            return []
        work = [f"{operation} in progress"] if (operation := self.operation()) else []
        for label, span in (
            ("new commit", f"{SYNCED}..HEAD"),
            ("replaced or dropped commit", f"HEAD..{SYNCED}"),
        ):
            subjects = self.git("log", "--reverse", "--format=%s", span).splitlines()
            work += [f"{label}: {subject}" for subject in subjects]
        return work + [f"uncommitted: {path}" for path in self.uncommitted()]

    def edits(self) -> Changes:
        """The files of the tree, committed or not, that are not refreshed."""
        if not self.exists():
            return {}
        span = ("--name-only", "--no-renames", SYNCED, "HEAD")
        paths = {*git_paths(self.path, "diff-tree", "-r", *span), *self.uncommitted()}
        return {path: files.read(self.path / path) for path in sorted(paths)}

    def is_current(self, contents: Mapping[str, bytes]) -> bool:
        """Whether the tree was made from a series with exactly these files."""
        state = json.loads(self._state.read_bytes())
        return bool(state["digest"] == files.digest(contents))

    def patch_names(self) -> dict[str, str]:
        """The file names of the patches that the tree was made from, by subject."""
        return dict(json.loads(self._state.read_bytes())["names"])

    def lock(self) -> AbstractContextManager[None]:
        return files.lock(self.project.build_dir / "tree.lock", "edit or refresh")

    def reset_to(self, series: Series) -> None:
        """Make the tree hold this series, dropping whatever else is in it."""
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
        git(folder, "checkout", "-q", "--force", "-B", BRANCH, tip)
        git(folder, "update-ref", SYNCED, tip)
        state = {
            "digest": files.digest(series.contents),
            "names": {patch.subject: name for name, patch in series.patches.items()},
        }
        files.write(folder / ".git" / self._state.name, json.dumps(state, indent=2))

    def _base(self, folder: Path) -> str:
        """Give the repository the pristine commit. It does not need the cache after."""
        marker = folder / ".git" / "wavefork-pin"
        if files.read(marker) == self.project.pin.code_sha256.encode():
            return git(folder, "rev-parse", BASE)
        bare = upstream.repository(self.project)
        objects = [path for path in (bare / "objects").iterdir() if path.name != "info"]
        files.link_into(folder / ".git" / "objects", *objects)
        base = git(bare, "rev-parse", "upstream")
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
    for problem in series.unlisted():
        note(f"warning: {problem}, and is left out")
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
