"""The page of differences from stock, made from the patches' trailers."""

from .model import Series

PAGE = "docs/differences.md"

_HEAD = """\
# Differences from stock LLVM

<!-- `scripts/wavefork refresh` writes this page from the patches' trailers. -->

Each row says what stock does wrong, or what is new. Its patch gives the cause.

| Kind | Symptom | GPUs | Patch |
|---|---|---|---|
"""

_ORDER = ("wrong-code", "crash", "diagnostic", "feature")


def page(series: Series) -> str:
    rows = []
    for name, patch in series.patches.items():
        kind, symptom, gpus = (
            " ".join(patch.trailers(key)).replace("|", "\\|")
            for key in ("Kind", "Symptom", "GPUs")
        )
        if symptom:
            link = f"[{name.split('-')[0]}](../patches/{name})"
            rank = _ORDER.index(kind) if kind in _ORDER else len(_ORDER)
            rows.append((rank, f"| {kind} | {symptom} | {gpus} | {link} |\n"))
    rows.sort(key=lambda row: row[0])
    return _HEAD + "".join(text for _, text in rows)
