"""Generated kernels, and how the cost of compiling them grows with their size."""

from collections.abc import Iterable
from pathlib import Path

from . import shapes
from .chart import Chart
from .compare import Pair
from .corpus import FileUnit
from .programs import CDNA, RDNA
from .report import Report, align

DEFAULT_SIZE = 200
FACTOR = 10

_METRICS = ("time", "memory")


def _write(folder: Path, name: str, gpu: str, text: str) -> FileUnit:
    path = folder / f"{name}.ll"
    path.write_text(text)
    return FileUnit(name, gpu, path)


def write_units(folder: Path, names: Iterable[str], size: int) -> list[FileUnit]:
    """Each shape at the size, then at FACTOR times the size."""
    return [
        _write(folder, f"{name}.{steps}", CDNA, shapes.module(name, steps))
        for name in names
        for steps in (size, FACTOR * size)
    ]


def write_one_kernel(folder: Path) -> list[FileUnit]:
    text = shapes.module("stream", 4)
    return [_write(folder, f"kernel.{gpu}", gpu, text) for gpu in (CDNA, RDNA)]


class GrowthReport(Report):
    """The results for the units of `write_units`."""

    def _growth(self) -> dict[str, dict[str, Pair]]:
        """Large over small, for each shape that both sides compiled at both sizes."""
        names = [result.unit for result in self.results]
        growth = {}
        for small, large in zip(names[::2], names[1::2]):
            if small in self.compared and large in self.compared:
                before = self.compared[small].figures
                after = self.compared[large].figures
                growth[small.partition(".")[0]] = {
                    metric: Pair(
                        after[metric].stock / before[metric].stock,
                        after[metric].fork / before[metric].fork,
                    )
                    for metric in _METRICS
                }
        return growth

    def _tables(self) -> list[list[str]]:
        rows = [
            [f"growth for {FACTOR} times the size", "time", "", "memory"],
            ["", *["stock", "fork"] * len(_METRICS)],
        ]
        for shape, figures in self._growth().items():
            sides = (side for p in figures.values() for side in (p.stock, p.fork))
            rows.append([shape, *(f"{side:.1f}" for side in sides)])
        return [*super()._tables(), align(rows)]

    def _document(self) -> dict[str, object]:
        growth = {
            shape: {metric: vars(pair) for metric, pair in figures.items()}
            for shape, figures in self._growth().items()
        }
        return {**super()._document(), "growth": growth}

    def chart(self) -> Chart:
        times = {shape: figures["time"] for shape, figures in self._growth().items()}
        return Chart(f"Growth of llc's CPU time for {FACTOR} times the input", times)
