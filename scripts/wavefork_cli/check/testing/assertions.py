"""`test --assertions`: the backend's tests that need assertions."""

import re

from ...build import modes
from ...support.errors import Error
from ...support.project import Project
from . import checks, lit
from .results import Results
from .sandbox import sandbox

# In the overlay build only the backend has assertions. These need them elsewhere.
_GENERIC = re.compile(
    # What a generic pass prints.
    r"-debug-only[= ](?!amdgpu-|gcn-|igrouplp|r600|si-)"
    # Options of the generic scheduler.
    r"|-stress-sched|-misched-only-"
    # A generic check that is meant to end the tool.
    r"|not --crash"
)


def runs_on_overlay(text: str) -> bool:
    # What an expected failure trips may well be a generic assertion.
    return "XFAIL:" not in text and not any(
        map(_GENERIC.search, checks.run_lines(text))
    )


def build(project: Project, jobs: int) -> None:
    """Build the overlay with assertions, unless the last build had them anyway."""
    if modes.Mode.last_built(project).assertions:
        modes.build(project, jobs=jobs)
    elif modes.is_frozen():
        raise Error(f"WAVEFORK_NO_BUILD is set, but {project.bin_dir} lacks assertions")
    else:
        modes.build(project, modes.Mode(assertions=True), jobs=jobs)


def run(project: Project, wanted: re.Pattern[str], jobs: int) -> Results:
    full = modes.Mode.last_built(project).full
    tests: list[str] = []
    left_out: list[str] = []
    with sandbox(project, features=["asserts"]) as box:
        upstream = [test for test in lit.upstream_tests(box) if "/AMDGPU/" in test]
        for test in filter(wanted.search, lit.own_tests(box) + upstream):
            text = (box.src / test).read_text(errors="replace")
            if checks.needs_assertions(text):
                (tests if full or runs_on_overlay(text) else left_out).append(test)
        results = lit.run_lit(box, tests, jobs, verbose=True)
    results.skipped += left_out
    return results
