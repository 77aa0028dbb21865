"""`test --stock`: each patch must have a test that fails without the series."""

import re
from collections.abc import Collection, Mapping

from ...build import stock
from ...series.model import Series, is_test
from ...series.patch import Patch
from ...support.project import Project
from . import checks, lit
from .results import Results
from .sandbox import sandbox


def run(project: Project, wanted: re.Pattern[str], jobs: int) -> Results:
    stock.check(project)
    with sandbox(project, stock=True) as box:
        tests = list(filter(wanted.search, lit.own_tests(box)))
        excused = [
            test
            for test in tests
            if checks.needs_assertions((box.src / test).read_text(errors="replace"))
        ]
        # Some of the faults are endless loops that keep taking memory.
        outcome = lit.run_lit(box, tests, jobs, verbose=False, cpu_seconds=60)
    patches = Series.load(project.root).patches
    return judge(patches, outcome, excused, filtered=bool(wanted.pattern))


def _changes_behaviour(patch: Patch) -> bool:
    """One that only saves time, adds a tool or serves other patches does not."""
    in_base = any(place.startswith("base/") for place in patch.trailers("Patch"))
    if in_base and not any(map(is_test, patch.trailers("Adds"))):
        return False
    in_compiler = (
        not is_test(path) and not path.startswith("llvm/tools/")
        for path in patch.trailers("Adds")
    )
    has_code = bool(patch.diff) or any(in_compiler)
    return has_code and patch.trailers("Kind") != ["compile-time"]


def judge(
    patches: Mapping[str, Patch],
    outcome: Results,
    excused: Collection[str],
    filtered: bool,
) -> Results:
    """`outcome` is that of our tests on stock, which cannot run the `excused` ones."""
    verdicts = {
        **dict.fromkeys(outcome.passed, "does not fail"),
        **dict.fromkeys(outcome.failed, "fails"),
        **{
            test: "needs assertions" if test in excused else "is skipped"
            for test in outcome.skipped
        },
    }
    results = Results()
    for name, patch in patches.items():
        own = [path for path in patch.trailers("Adds") if path in verdicts]
        if not _changes_behaviour(patch) or (filtered and not own):
            continue
        print(name if own else f"{name}\n  has no test")
        for path in own:
            print(f"  {verdicts[path]} on stock: {path}")
        if own and all(path in excused and path in outcome.skipped for path in own):
            results.skipped.append(name)
        else:
            results.record(name, any(path in outcome.failed for path in own))
    for test in sorted(set(outcome.skipped) - set(excused)):
        print(f"{test} is skipped on stock, although it needs no assertions")
        results.record(test, False)
    return results
