"""`wavefork refresh`: writes the tree's commits back to the checkout."""

import argparse
from collections.abc import Mapping
from pathlib import Path

from ..support import files
from ..support.commands import Subparsers
from ..support.errors import Error
from ..support.process import note
from ..support.project import Project
from . import pages, place, render, upstream
from .listing import LIST, Listing
from .merge import merge
from .model import Series, is_expectation, is_own, read_files
from .tree import BASE, EXPECTATIONS_SUBJECT, SYNCED, Tree, commit_steps


def register(subparsers: Subparsers) -> None:
    parser = subparsers.add_parser(
        "refresh", help="write the tree's commits to patches/, llvm/ and clang/"
    )
    parser.set_defaults(func=_main)


def _main(project: Project, args: argparse.Namespace) -> int:
    changed = refresh(project)
    for path in changed:
        print(f"{'wrote' if (project.root / path).exists() else 'removed'} {path}")
    if not changed:
        print("nothing to refresh")
    for problem in Series.load(project.root).style_problems():
        note(f"warning: {problem}")
    return 0


def refresh(project: Project, rewrite: bool = False) -> list[str]:
    """Carry what changed in the tree over to the checkout. Returns the paths.

    This is a three-way merge, so what changed in the checkout meanwhile stays.
    Nothing is written unless the result applies. With `rewrite`, the patches are
    written even if the tree was not edited.
    """
    tree = Tree(project)
    if not tree.exists():
        raise Error("there is no tree to refresh from: run `scripts/wavefork edit`")
    with tree.lock():
        _check_committed(tree)
        _fold_fixups(tree)
        pristine = upstream.source(project)
        head = tree.git("rev-parse", "HEAD")
        new = _with_tuning_last(tree, render.render(tree.path, BASE, head), pristine)

        current = read_files(project.root)
        edited = rewrite or head != tree.git("rev-parse", SYNCED)
        if edited and tree.is_current(current):
            # There is nothing to merge with: the new series replaces the old one.
            old = _managed(current)
        else:
            old = render.render(tree.path, BASE, SYNCED) if edited else new
        series = Series(merge(old, new, current))
        series.check_ownership()
        series.changes(pristine)

        if head != tree.git("rev-parse", "HEAD"):
            raise Error(f"{tree.path} got a commit meanwhile: run `refresh` again")
        changed = _write(project.root, current, series)
        _note_commits_without_patch(tree, series)
        tree.reset_to(series)
    return changed


def _check_committed(tree: Tree) -> None:
    """Refuse unless HEAD holds all of the tree's work."""
    tree.check_at_rest()
    if stray := tree.stray_head():
        raise Error(f"in {tree.path}, {stray}")
    if uncommitted := tree.uncommitted():
        raise Error(
            f"{tree.path} has uncommitted changes:\n"
            + "".join(f"  {path}\n" for path in uncommitted)
            + "Commit them there, as a new patch or with `git commit --fixup`."
        )


def _fold_fixups(tree: Tree) -> None:
    subjects = tree.subjects(f"{BASE}..HEAD")
    if not any(subject.startswith(render.FIXUPS) for subject in subjects):
        return
    settings = ("sequence.editor=:", "core.editor=:", "rebase.updateRefs=false")
    options = [part for setting in settings for part in ("-c", setting)]
    try:
        tree.git(*options, "rebase", "-qi", "--autosquash", BASE)
    except Error as error:
        if tree.operation():
            tree.git("rebase", "--abort")
        raise Error(
            "the fixup commits do not fold in by themselves: run "
            f"`git rebase -i --autosquash upstream` in {tree.path}\n{error}"
        ) from error


def _with_tuning_last(
    tree: Tree, contents: dict[str, bytes], pristine: Path
) -> dict[str, bytes]:
    """Move the patches that were committed on top of the tuning to below it."""
    listing = Listing(contents[LIST])
    order = sorted(listing.names, key=place.is_tuning)
    if order == list(listing.names):
        return contents
    series = Series({**contents, LIST: listing.with_names(order)})
    advice = (
        "No other patch may follow or need one of tuning/. Move the commits with "
        f"`git rebase -i upstream` in {tree.path}."
    )
    try:
        steps = list(series.steps(pristine))
    except Error as error:
        cause = str(error).splitlines()[0]
        raise Error(f"with the tuning last, {cause}\n{advice}") from error
    tip = commit_steps(tree.path, tree.git("rev-parse", BASE), steps)
    # In code that repeats itself, a hunk may have found another place.
    for path in tree.paths_between("HEAD", tip):
        if tree.content("HEAD", path) != tree.content(tip, path):
            raise Error(f"with the tuning last, {path} comes out different\n{advice}")
    return render.render(tree.path, BASE, tip)


def _managed(contents: Mapping[str, bytes]) -> dict[str, bytes]:
    """The files that `refresh` writes, without any others that lie among them."""
    listed = {f"patches/{name}" for name in Listing(contents.get(LIST)).names}
    return {
        path: content
        for path, content in contents.items()
        if path == LIST or path in listed or is_own(path) or is_expectation(path)
    }


def _note_commits_without_patch(tree: Tree, series: Series) -> None:
    kept = {EXPECTATIONS_SUBJECT, *(patch.subject for patch in series.patches.values())}
    for subject in tree.subjects(f"{SYNCED}..HEAD"):
        if subject not in kept:
            note(
                f"{subject!r} is not a patch of its own: its changes to our files and "
                "to upstream's tests are saved, but its message is only in the reflog"
            )


def _write(root: Path, current: Mapping[str, bytes], series: Series) -> list[str]:
    wanted, manual = series.contents, pages.generated(series, root)
    # New files first and removals last: the list never names a missing patch.
    paths = sorted(
        current.keys() | wanted.keys(),
        key=lambda path: (path not in wanted, path == LIST, path),
    )
    changed = [path for path in paths if files.write(root / path, wanted.get(path))]
    for path in current.keys() - wanted.keys():
        folder = (root / path).parent
        while folder != root and folder.is_dir() and not any(folder.iterdir()):
            folder.rmdir()
            folder = folder.parent
    for page, text in manual.items():
        if (root / page).exists() and files.write(root / page, text):
            changed.append(page)
    return changed
