"""Runs a generator over a range of seeds, and reports and saves what it finds."""

import tempfile
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from ...support import files
from ...support.errors import Error
from ...support.process import note
from .generator import Finding, Generator


def batches(seeds: range, size: int) -> list[range]:
    """A seed is always in the same one."""
    starts = range(seeds.start - seeds.start % size, seeds.stop, size)
    return [range(max(n, seeds.start), min(n + size, seeds.stop)) for n in starts]


def run_campaign(
    generator: Generator, name: str, seeds: range, output: Path, jobs: int
) -> int:
    """Returns the exit status."""
    programs = runs = failed = 0
    tally: Counter[str] = Counter()
    seen: set[str] = set()
    parts = batches(seeds, generator.batch_size)
    pool = ThreadPoolExecutor(jobs)
    try:
        for part, outcome in zip(parts, pool.map(generator.test, parts)):
            for seed, cause in outcome.skipped.items():
                note(f"skipping seed {seed}, which fails on the host: {cause}")
            good = f"{outcome.runs - len(outcome.findings)} of {outcome.runs}"
            note(f"seeds {part[0]} to {part[-1]}: {good} runs pass")
            _report(outcome.findings, seen, output, name)
            programs += outcome.programs
            runs += outcome.runs
            failed += len(outcome.findings)
            tally.update(outcome.tally)
    finally:
        pool.shutdown(cancel_futures=True)
    if not programs:
        raise Error("no program ran on the host")
    counts = "".join(f"{count} {what}, " for what, count in tally.items())
    print(f"{programs} programs, {counts}{runs} runs, {failed} failed")
    return 1 if failed else 0


def _report(findings: list[Finding], seen: set[str], output: Path, name: str) -> None:
    """Keep one case of each wrong result, and of each error that is not in `seen`."""
    groups: dict[tuple[int, str, int | None], list[Finding]] = {}
    for finding in sorted(findings, key=lambda finding: finding.seed):
        key = (finding.seed, finding.failure.kind, finding.failure.slot)
        groups.setdefault(key, []).append(finding)
    for first, *alike in groups.values():
        failure, how = first.failure, [first.configuration] * bool(first.configuration)
        where = ", ".join([f"seed {first.seed}", *how])
        more = f" and {len(alike)} more" if alike else ""
        print(f"{where}{more}: {failure.detail}", flush=True)
        if failure.slot is None and failure.kind in seen:
            continue
        seen.add(failure.kind)
        folder = output / "-".join([name, f"seed{first.seed}", *how])
        _save(first, folder)
        print(f"  saved in {folder}", flush=True)


def _save(finding: Finding, folder: Path) -> None:
    """The folder may be there from an earlier run, with the user's own files."""
    with tempfile.TemporaryDirectory(prefix="wavefork-") as scratch:
        try:
            finding.save(Path(scratch))
        finally:
            # An interrupted reduction leaves the case as it was before.
            for path in Path(scratch).iterdir():
                files.write(folder / path.name, path.read_bytes())
