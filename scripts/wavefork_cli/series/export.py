"""`wavefork export`: a self-contained series for `git am` on llvm-project."""

import argparse
import shlex
import tempfile
from pathlib import Path, PurePosixPath

from ..support import files
from ..support.commands import Subparsers
from ..support.errors import Error
from ..support.git import git, git_bytes
from ..support.process import note
from ..support.project import Project
from . import render, upstream
from .model import Series, Step
from .patch import Patch
from .tree import Tree, commit_steps


def register(subparsers: Subparsers) -> None:
    parser = subparsers.add_parser(
        "export", help="write patches for `git am` that include our own files"
    )
    parser.add_argument("folder", type=Path, metavar="DIR")
    parser.set_defaults(func=_main)


def _main(project: Project, args: argparse.Namespace) -> int:
    if Tree(project).unrefreshed():
        raise Error("the tree has work that the export would lack: `refresh` first")
    patches = export(Series.load(project.root), upstream.source(project))
    folder: Path = args.folder
    for path in sorted(folder.glob("*.patch")):
        if patches.get(path.name) != path.read_bytes():
            raise Error(
                f"{folder} holds another patch, {path.name}, which `git am` would "
                "pick up: give an empty folder"
            )
    for name, content in patches.items():
        files.write(folder / name, content)
        print(folder / name)
    # Without the option, git takes "[AMDGPU]" out of the subjects.
    pattern = f"{shlex.quote(str(folder.absolute()))}/*.patch"
    note(f"in llvm-project, apply them with: git am --keep-non-patch {pattern}")
    return 0


def export(series: Series, pristine: Path) -> dict[str, bytes]:
    series.check_ownership()
    steps = list(series.steps(pristine))
    # A repository of the touched files is all that the diffs need.
    originals = {p: files.read(pristine / p) for step in steps for p in step.changes}
    base = Patch("Wavefork <>", "Thu, 1 Jan 2026 00:00:00 +0000", "Base", "", b"")
    with tempfile.TemporaryDirectory(prefix="wavefork-") as folder:
        repository = Path(folder)
        git(repository, "init", "-q")
        tip = commit_steps(repository, None, [Step(base, originals), *steps])
        commits = git(repository, "rev-list", "--reverse", tip).split()[1:]
        names = [PurePosixPath(path).name for path in series.patches]
        names.append("expectations.patch")
        result = {}
        for number, (commit, name) in enumerate(zip(commits, names), 1):
            options = ("-r", "-p", "--no-commit-id", *render.DIFF_OPTIONS)
            diff = git_bytes(repository, "diff-tree", *options, commit)
            patch = render.describe(repository, commit, [], diff)
            result[f"{number:04}-{name}"] = patch.render()
    return result
