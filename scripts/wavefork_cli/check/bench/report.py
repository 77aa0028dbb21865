"""Prints a benchmark run as a table or as JSON."""

import dataclasses
import json
import math
from collections.abc import Iterable, Sequence

from .chart import Chart
from .compare import METRICS, Comparison, Pair, compare, summarize
from .runner import Compiled, Outcome, Result, Side

_HEADINGS = ("time", "memory", "cycles", "instrs", "VGPRs", "scratch", "occup.")


class Report:
    """A run's results. Only units that both sides compiled count in its totals."""

    def __init__(
        self, corpus: str, sides: Sequence[Side], repeat: int, results: Iterable[Result]
    ) -> None:
        self.corpus = corpus
        self.sides = sides
        self.repeat = repeat
        self.results = list(results)
        self.compared = {
            result.unit: compare(result.stock, result.fork)
            for result in self.results
            if isinstance(result.stock, Compiled) and isinstance(result.fork, Compiled)
        }
        self.summary = summarize(list(self.compared.values()))

    def text(self) -> str:
        heading = [f"corpus: {self.corpus}"]
        for side in self.sides:
            flags = " ".join(side.llc_flags)
            heading.append(f"{side.name + ':':7} {side.bin_dir / 'llc'} {flags}")
        heading.append(f"Ratios are fork over stock, best of {self.repeat}.")
        sections = [heading, *self._tables(), self._failures(), self._regressions()]
        return "\n\n".join("\n".join(lines) for lines in sections if lines)

    def chart(self) -> Chart:
        times = {name: unit.figures["time"] for name, unit in self.compared.items()}
        return Chart("CPU time of llc, in seconds", times)

    def _tables(self) -> list[list[str]]:
        return [self._table()]

    def _table(self) -> list[str]:
        rows = [["unit", "stock s", *_HEADINGS, "code"]]
        for result in self.results:
            if unit := self.compared.get(result.unit):
                seconds = f"{unit.figures['time'].stock:.2f}"
                ratios = _cells(unit.figures[metric].ratio for metric in METRICS)
                code = "same" if unit.identical else "differs"
                rows.append([result.unit, seconds, *ratios, code])
            else:
                rows.append([result.unit, "-", *"-" * len(METRICS), "failed"])
        if self.summary:
            seconds = f"{self.summary['time'].total.stock:.2f}"
            same = sum(unit.identical for unit in self.compared.values())
            code = f"{same}/{len(self.compared)} same"
            metrics = self.summary.values()
            rows += [
                [""],
                ["total", seconds, *_cells(m.total.ratio for m in metrics), code],
                ["geometric mean", "", *_cells(m.geomean for m in metrics)],
                ["worst unit", "", *_cells(m.worst for m in metrics)],
            ]
        return align(rows)

    def _failures(self) -> list[str]:
        lines = [
            f"  {result.unit}: {side}: {outcome}"
            for result in self.results
            for side, outcome in (("stock", result.stock), ("fork", result.fork))
            if not isinstance(outcome, Compiled)
        ]
        return ["Failed, and left out of the totals:", *lines] if lines else []

    def _regressions(self) -> list[str]:
        lines = []
        for name, unit in self.compared.items():
            for regression in unit.regressions:
                kind = "kernel" if regression.is_kernel else "function"
                changes = ", ".join(
                    f"{metric} {pair.stock} -> {pair.fork}"
                    for metric, pair in regression.changes.items()
                )
                lines.append(f"  {name}: {kind} {regression.function}: {changes}")
        if lines:
            return ["Got worse:", *lines]
        return ["No kernel got worse."] if self.compared else []

    def json(self) -> str:
        return json.dumps(self._document(), indent=2, allow_nan=False)

    def _document(self) -> dict[str, object]:
        return {
            "corpus": self.corpus,
            "repeat": self.repeat,
            **{
                side.name: {"bin": str(side.bin_dir), "llc_flags": side.llc_flags}
                for side in self.sides
            },
            "units": [_unit_json(r, self.compared.get(r.unit)) for r in self.results],
            "summary": {
                metric: {
                    **_pair_json(summary.total),
                    "geomean": summary.geomean,
                    "worst": _finite(summary.worst),
                }
                for metric, summary in self.summary.items()
            },
        }


def align(rows: Sequence[Sequence[str]]) -> list[str]:
    """A table whose first column holds names, and the others figures."""
    width = max(len(row[0]) for row in rows)
    return [
        "  ".join([name.ljust(width), *(cell.rjust(7) for cell in cells)]).rstrip()
        for name, *cells in rows
    ]


def _cells(ratios: Iterable[float | None]) -> list[str]:
    return ["-" if ratio is None else f"{ratio:.3f}" for ratio in ratios]


def _finite(ratio: float) -> float | None:
    return ratio if math.isfinite(ratio) else None


def _pair_json(pair: Pair) -> dict[str, float | None]:
    return {"stock": pair.stock, "fork": pair.fork, "ratio": _finite(pair.ratio)}


def _figures_json(figures: dict[str, Pair]) -> dict[str, object]:
    return {metric: _pair_json(pair) for metric, pair in figures.items()}


def _unit_json(result: Result, unit: Comparison | None) -> dict[str, object]:
    regressions = unit.regressions if unit else []
    return {
        "name": result.unit,
        "identical": unit.identical if unit else None,
        "figures": _figures_json(unit.figures if unit else {}),
        "worse": {r.function: _figures_json(r.changes) for r in regressions},
        "stock": _outcome_json(result.stock),
        "fork": _outcome_json(result.fork),
    }


def _outcome_json(outcome: Outcome) -> dict[str, object]:
    if not isinstance(outcome, Compiled):
        return {"error": str(outcome)}
    return {
        "error": None,
        **dataclasses.asdict(outcome.cost),
        "functions": dataclasses.asdict(outcome.code)["functions"],
    }
