"""The page of public reports: from trailers, and a list of those with no patch."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from ..support import files
from ..support.errors import Error
from .differences import link, table_row
from .model import Series
from .standing import Standing

PAGE = "docs/reports.md"
UNPATCHED = "docs/reports-without-a-patch.tsv"

_HEAD = """\
# Public reports

<!-- `scripts/wavefork refresh` writes this page. -->

If you have met a bug of upstream's, search this page for its number. It has {count}
reports, and a patch for {mended} of them. Each was tried on stock LLVM 22 with a small
input of our own, or its code was read where the row says so. None was tried on a GPU.
[The trailers of the patches](series.md#commit-messages) give the rows, and
[a list](reports-without-a-patch.tsv) gives the others. Symptoms and verdicts are
model-labelled.

| Report | Symptom | In stock | Our patch, or why there is none |
|---|---|---|---|
"""


@dataclass(frozen=True)
class Row:
    url: str
    symptom: str
    in_stock: str
    answer: str


def _patched(series: Series) -> Iterator[Row]:
    symptoms: dict[str, str] = {}
    patches: dict[str, dict[str, None]] = {}
    for name, patch in series.patches.items():
        for report in (*patch.trailers("Report"), Standing.of(patch).url):
            url, _, symptom = report.partition(" ")
            symptom = symptom or " ".join(patch.trailers("Symptom")) or patch.subject
            if url:
                symptoms.setdefault(url, symptom)
                patches.setdefault(url, {})[link(PurePosixPath(name))] = None
    return (Row(url, symptoms[url], "yes", ", ".join(patches[url])) for url in patches)


def _unpatched(root: Path, taken: set[str]) -> Iterator[Row]:
    text = (files.read(root / UNPATCHED) or b"").decode("utf-8-sig", errors="replace")
    for number, line in enumerate(text.splitlines(), 1):
        if not line.strip() or line.startswith("#"):
            continue
        cells = [cell.strip() for cell in line.split("\t")]
        if len(cells) != 4 or not all(cells) or cells[2] not in ("yes", "no"):
            raise Error(
                f"{UNPATCHED}:{number}: expected a URL, a symptom, yes or no, and a "
                "reason, with tabs between them"
            )
        if cells[0] in taken:
            raise Error(
                f"{UNPATCHED}:{number}: {cells[0]} already has a row or a patch"
            )
        taken.add(cells[0])
        yield Row(*cells)


def _name(url: str) -> tuple[str, int]:
    """The project, which is empty for LLVM, and the report's number."""
    if found := re.fullmatch(r"https://github\.com/(.*)/(?:pull|issues)/(\d+)", url):
        return found[1].removeprefix("llvm/llvm-project"), int(found[2])
    return url.partition("//")[2], 0


def page(series: Series, root: Path) -> str:
    patched = list(_patched(series))
    rows = [*patched, *_unpatched(root, {row.url for row in patched})]
    text = _HEAD.format(count=len(rows), mended=len(patched))
    for row in sorted(rows, key=lambda row: _name(row.url)):
        project, number = _name(row.url)
        name = f"{project} {number}".lstrip() if number else project
        report = f"[{name}]({row.url})"
        text += table_row(report, row.symptom, row.in_stock, row.answer)
    return text
