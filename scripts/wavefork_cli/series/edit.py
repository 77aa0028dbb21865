"""`wavefork edit`: makes or updates the tree in which the series is edited."""

import argparse

from ..support import apt
from ..support.commands import Subparsers
from ..support.errors import Error
from ..support.process import note
from ..support.project import Project
from .model import Series, read_files
from .refresh import refresh
from .tree import BRANCH, Tree


def register(subparsers: Subparsers) -> None:
    parser = subparsers.add_parser(
        "edit", help="make a git tree of upstream with one commit for each patch"
    )
    parser.add_argument(
        "--discard",
        action="store_true",
        help="start again from the series; the tree's work stays in its stash "
        "and reflog",
    )
    parser.add_argument(
        "--fuzz",
        action="store_true",
        help="apply hunks whose outer context has changed, as after a merge, and "
        "rewrite their patches",
    )
    parser.set_defaults(func=_main)


def _main(project: Project, args: argparse.Namespace) -> int:
    apt.ensure_installed(["git", "xz-utils"])
    tree = Tree(project)
    with tree.lock():
        series = Series(read_files(project.root), args.fuzz)
        tree.check_at_rest()
        work = tree.unrefreshed()
        if work and not args.discard:
            raise Error(
                f"{tree.path} has work that is not refreshed:\n"
                + "".join(f"  {line}\n" for line in work)
                + "Go on editing there, save it with `refresh`, or drop it with "
                "`edit --discard`."
            )
        if work:
            identity = ("-c", "user.name=Wavefork", "-c", "user.email=none")
            tree.git(*identity, "stash", "push", "--include-untracked", "-q")
            note(
                "the discarded work is in the tree's `git stash`, `git reflog` and "
                f"`git reflog {BRANCH}`"
            )
        tree.reset_to(series)
    if args.fuzz:
        for path in refresh(project, rewrite=True):
            note(f"rewrote {path}")
    print(tree.path)
    return 0
