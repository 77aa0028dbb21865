"""The page of differences from stock, made from the patches' trailers."""

from pathlib import PurePosixPath

from .model import Series
from .patch import Patch
from .standing import Standing

PAGE = "docs/differences.md"

_HEAD = """\
# Differences from stock LLVM

<!-- `scripts/wavefork refresh` writes this page from the patches' trailers. -->

Each row says what stock does wrong, or what is new. Its patch gives the cause. There is
a table for each folder of `patches/`. The last column has the patch's
[standing upstream](series.md#commit-messages), and links to a public report or pull
request if there is one.
"""

_COLUMNS = "| Kind | Symptom | GPUs | Patch | Upstream |\n|---|---|---|---|---|\n"
_ORDER = ("wrong-code", "crash", "diagnostic", "feature")


def page(series: Series) -> str:
    folders: dict[PurePosixPath, list[str]] = {}
    for name, patch in sorted(series.patches.items(), key=lambda p: _rank(p[1])):
        if patch.trailers("Symptom"):
            path = PurePosixPath(name)
            folders.setdefault(path.parent, []).append(_row(path, patch))
    return _HEAD + "".join(
        f"\n## {folder}\n\n{_COLUMNS}{''.join(rows)}"
        for folder, rows in sorted(folders.items())
    )


def _rank(patch: Patch) -> int:
    kind = " ".join(patch.trailers("Kind"))
    return _ORDER.index(kind) if kind in _ORDER else len(_ORDER)


def _row(path: PurePosixPath, patch: Patch) -> str:
    standing = Standing.of(patch)
    return table_row(
        *(" ".join(patch.trailers(key)) for key in ("Kind", "Symptom", "GPUs")),
        link(path),
        f"[{standing.state}]({standing.url})" if standing.url else standing.state,
    )


def link(patch: PurePosixPath) -> str:
    return f"[{patch.stem}](../patches/{patch})"


def table_row(*cells: str) -> str:
    return "| " + " | ".join(cell.replace("|", "\\|") for cell in cells) + " |\n"
