"""`wavefork refresh`: writes the tree's commits back to the checkout."""

import argparse
import tempfile
from pathlib import Path

from . import differences, render, upstream
from ..support import files, git
from ..support.commands import Subparsers
from ..support.errors import Error
from .patch import with_unix_lines
from ..support.process import attempt, note
from ..support.project import Project
from .model import LIST, Series, read_files
from .tree import BASE, SYNCED, Tree


def register(subparsers: Subparsers) -> None:
    parser = subparsers.add_parser(
        "refresh", help="write the tree's commits to patches/, llvm/ and clang/"
    )
    parser.add_argument(
        "--renumber",
        action="store_true",
        help="number the patches from 1 again, and rewrite them all",
    )
    parser.set_defaults(func=_main)


def _main(project: Project, args: argparse.Namespace) -> int:
    changed = refresh(project, renumber=args.renumber)
    for path in changed:
        print(f"{'wrote' if (project.root / path).exists() else 'removed'} {path}")
    if not changed:
        print("nothing to refresh")
    for problem in Series.load(project.root).style_problems():
        note(f"warning: {problem}")
    return 0


def refresh(
    project: Project, renumber: bool = False, rewrite: bool = False
) -> list[str]:
    """Carry what changed in the tree over to the checkout. Returns the paths.

    This is a three-way merge, so what changed in the checkout meanwhile stays.
    Nothing is written unless the result applies. With `rewrite`, the patches are
    written even if the tree was not edited.
    """
    tree = Tree(project)
    if not tree.exists():
        raise Error("there is no tree to refresh from: run `scripts/wavefork edit`")
    with tree.lock():
        _prepare(tree)
        current = read_files(project.root)
        old_patches, old = render.render(tree.path, BASE, SYNCED)
        new_patches, new = render.render(tree.path, BASE, "HEAD")
        known = {} if renumber else tree.patch_names()
        old_names = render.name_patches(old_patches, tree.patch_names())
        new_names = render.name_patches(new_patches, known)
        old.update(render.series_files(old_names, old_patches))
        new.update(render.series_files(new_names, new_patches))

        if tree.is_current(current) and (renumber or rewrite or old != new):
            # There is nothing to merge with. Files that we do not manage stay.
            old = {path: current[path] for path in old if path in current}
        merged = dict(current)
        for path in sorted(old.keys() | new.keys()):
            content = _merge(path, old.get(path), new.get(path), current.get(path))
            if content is None:
                merged.pop(path, None)
            else:
                merged[path] = content
        series = Series(merged)
        series.check_ownership()
        series.changes(upstream.source(project))

        # New files first and removals last: an interruption leaves a whole series.
        paths = sorted(
            current.keys() | merged.keys(),
            key=lambda path: (path not in merged, path == LIST, path),
        )
        changed = [p for p in paths if files.write(project.root / p, merged.get(p))]
        page = project.root / differences.PAGE
        if page.exists() and files.write(page, differences.page(series)):
            changed.append(differences.PAGE)
        tree.reset_to(series)
    return changed


def _prepare(tree: Tree) -> None:
    """Check that all work is committed, and fold `fixup!` commits in."""
    if operation := tree.operation():
        raise Error(f"a {operation} is in progress in {tree.path}: finish it first")
    if uncommitted := tree.uncommitted():
        raise Error(
            f"{tree.path} has uncommitted changes:\n"
            + "".join(f"  {path}\n" for path in uncommitted)
            + "Commit them there, as a new patch or with `git commit --fixup`."
        )
    subjects = tree.git("log", "--format=%s", f"{BASE}..HEAD").splitlines()
    if any(subject.startswith(("fixup! ", "amend! ")) for subject in subjects):
        try:
            tree.git("-c", "sequence.editor=:", "rebase", "-i", "--autosquash", BASE)
        except Error as error:
            if tree.operation():
                tree.git("rebase", "--abort")
            raise Error(
                "the fixup commits do not fold in by themselves: run "
                f"`git rebase -i --autosquash upstream` in {tree.path}\n{error}"
            ) from error


def _merge(
    path: str, old: bytes | None, new: bytes | None, current: bytes | None
) -> bytes | None:
    if old == new:
        return current
    if current in (old, new):
        return new
    if old is not None and new is not None and current is not None:
        with tempfile.TemporaryDirectory() as name:
            folder = Path(name)
            sides = {"current": with_unix_lines(current), "old": old, "new": new}
            for side, content in sides.items():
                files.write(folder / side, content)
            # Patches that both sides appended to the list are both kept.
            options = ["--union"] if path == LIST else []
            result = attempt(
                ["git", "merge-file", "-p", *options, *sides],
                cwd=folder,
                env=git.environment(folder),
            )
        if result.returncode == 0:
            return result.stdout
    raise Error(
        f"{path} has changed both in the checkout and in the tree, and the changes "
        "conflict. Nothing was written. Undo one of the two, and refresh again."
    )
