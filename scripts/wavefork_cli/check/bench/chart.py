"""Draws a figure of stock and of the fork for each unit, as an SVG bar chart."""

from dataclasses import dataclass
from html import escape

from .compare import Pair

_SIDES = {"stock": "#9aa3ad", "fork": "#1f6feb"}
_CHARACTER, _BAR, _ROW, _LONGEST_BAR, _TOP, _MARGIN = 7, 11, 30, 420, 56, 12


@dataclass(frozen=True)
class Chart:
    title: str
    rows: dict[str, Pair]


def _text(x: float, y: float, text: str, attributes: str = "") -> str:
    return f'<text x="{x:.0f}" y="{y:.0f}" {attributes}>{escape(text)}</text>'


def _bar(x: float, y: float, length: float, side: str, label: str) -> list[str]:
    return [
        f'<rect x="{x:.0f}" y="{y:.0f}" width="{length:.1f}" height="{_BAR}"'
        f' fill="{_SIDES[side]}"/>',
        _text(x + length + 4, y + _BAR - 2, label, 'font-size="10"'),
    ]


def draw(chart: Chart) -> str:
    left = 2 * _MARGIN + _CHARACTER * max(map(len, chart.rows), default=0)
    width = left + _LONGEST_BAR + 5 * _MARGIN
    height = _TOP + _ROW * len(chart.rows) + _MARGIN
    largest = max((max(p.stock, p.fork) for p in chart.rows.values()), default=0)
    scale = _LONGEST_BAR / (largest or 1)

    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}"'
        ' font-family="sans-serif" font-size="12">',
        '<rect width="100%" height="100%" fill="white"/>',
        _text(_MARGIN, 22, chart.title, 'font-weight="bold"'),
    ]
    for column, side in enumerate(_SIDES):
        parts += _bar(left + 70 * column, 32, _BAR, side, side)
    for row, (name, pair) in enumerate(chart.rows.items()):
        y = _TOP + _ROW * row
        parts.append(_text(left - _MARGIN, y + _BAR + 4, name, 'text-anchor="end"'))
        for line, (side, value) in enumerate(zip(_SIDES, (pair.stock, pair.fork))):
            label = f"{value:#.3g}".rstrip(".")
            parts += _bar(left, y + (_BAR + 1) * line, value * scale, side, label)
    return "\n".join([*parts, "</svg>\n"])
