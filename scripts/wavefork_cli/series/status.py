"""`wavefork status`: the series, and the work that is not refreshed yet."""

import argparse
from pathlib import Path

from ..support.commands import Subparsers
from ..support.project import Project
from . import against
from .model import Series
from .standing import Standing
from .tree import Tree


def register(subparsers: Subparsers) -> None:
    parser = subparsers.add_parser(
        "status", help="list the series; exit 1 if the tree has unrefreshed work"
    )
    parser.add_argument(
        "--against",
        type=Path,
        metavar="PATH",
        help="instead, say which patches apply to this llvm-project tree, conflict "
        "with it or are already there; exit 1 on a conflict",
    )
    parser.set_defaults(func=_main)


def _main(project: Project, args: argparse.Namespace) -> int:
    series = Series.load(project.root)
    if args.against:
        return against.report(series, args.against)
    print(f"{len(series.patches)} patches on LLVM {project.pin.version}:")
    for name, patch in series.patches.items():
        kind = ", ".join(patch.trailers("Kind")) or "no kind"
        print(f"  {name}\n      {patch.subject}")
        print(f"      {kind}; upstream: {Standing.of(patch)}")
    print(f"{len(series.own)} files of our own")
    print(f"{len(series.expectations)} upstream tests with changed expectations")
    problems = series.ownership_problems()
    for problem in problems + series.style_problems():
        print(f"problem: {problem}")

    tree = Tree(project)
    work = tree.unrefreshed()
    if work:
        print(f"Not refreshed, in {tree.path}:")
        for line in work:
            print(f"  {line}")
    elif not tree.exists():
        print("There is no tree; `edit` makes one.")
    elif tree.is_current(series.contents):
        print(f"The tree {tree.path} agrees with the series.")
    else:
        print(f"The tree {tree.path} is behind the series; `edit` updates it.")
    return 1 if work or problems else 0
