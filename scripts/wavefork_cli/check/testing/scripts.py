"""Runs the tests of the `wavefork` command itself."""

import re
import sys
import unittest
from collections.abc import Iterator

from ...support.project import Project
from .results import Results


def _cases(suite: unittest.TestSuite) -> Iterator[unittest.TestCase]:
    for item in suite:
        if isinstance(item, unittest.TestSuite):
            yield from _cases(item)
        else:
            yield item


def run_script_tests(project: Project, wanted: re.Pattern[str]) -> Results:
    suite = unittest.TestLoader().discover(str(project.root / "scripts" / "tests"))
    cases = [case for case in _cases(suite) if wanted.search(f"scripts/{case.id()}")]
    results = Results()
    if not cases:
        return results
    names = [case.id() for case in cases]
    runner = unittest.TextTestRunner(stream=sys.stderr, buffer=True)
    outcome = runner.run(unittest.TestSuite(cases))
    # A failed subtest's id is its test's, followed by its parameters.
    failed = {case.id().split(" ")[0] for case, _ in outcome.failures + outcome.errors}
    skipped = {case.id() for case, _ in outcome.skipped}
    results.failed = [f"scripts/{name}" for name in sorted(failed)]
    results.skipped = [f"scripts/{name}" for name in sorted(skipped)]
    results.passed = [f"scripts/{n}" for n in names if n not in failed | skipped]
    return results
