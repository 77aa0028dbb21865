"""The pages of the manual that follow from the series."""

from pathlib import Path

from . import differences, reports
from .model import Series


def generated(series: Series, root: Path) -> dict[str, str]:
    """The text of each one, by its path."""
    return {
        differences.PAGE: differences.page(series),
        reports.PAGE: reports.page(series, root),
    }
