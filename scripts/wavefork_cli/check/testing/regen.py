"""`wavefork regen`: regenerates the CHECK lines of the tests that a change breaks."""

import argparse
import os
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from ...build import modes
from ...series import render, sync
from ...series.model import Series, expectation_name
from ...series.tree import Tree
from ...support import files, git
from ...support.commands import Subparsers
from ...support.process import attempt, note
from ...support.project import Project
from . import checks, lit, options, tuning
from .sandbox import Sandbox, sandbox


def register(subparsers: Subparsers) -> None:
    parser = subparsers.add_parser(
        "regen", help="regenerate the CHECK lines of the lit tests that fail"
    )
    options.add_options(parser)
    parser.set_defaults(func=_main)


def _main(project: Project, args: argparse.Namespace) -> int:
    wanted = options.wanted(project, args)
    modes.build(project, jobs=args.jobs)
    with sandbox(project) as box:
        failed = list(
            filter(wanted.search, lit.own_tests(box) + lit.upstream_tests(box))
        )
        if not args.last_failed:
            failed = lit.run_lit(box, failed, args.jobs, verbose=False).failed
        before = {test: (box.src / test).read_bytes() for test in failed}
        # Have the next run in this sandbox restore what the scripts overwrite.
        sync.sync(box.src, box.pristine, {**box.changes, **before})
        note(f"regenerating {len(failed)} tests")
        untuned = tuning.untuned_tools(box)
        with ThreadPoolExecutor(args.jobs) as pool:
            done = pool.map(lambda test: _regenerate(box, untuned, test), failed)
            problems = {test: text for test, text in zip(failed, done) if text}
        candidates = [test for test in failed if test not in problems]
        for test in lit.run_lit(box, candidates, args.jobs, verbose=False).failed:
            problems[test] = "it fails with regenerated CHECK lines too"
        after = {t: (box.src / t).read_bytes() for t in failed if t not in problems}
    _save(project, box.pristine, after)
    _report(before, after)
    for test, problem in problems.items():
        print(f"NOT REGENERATED: {test}: {problem}")
    return 1 if problems else 0


def _regenerate(box: Sandbox, untuned: Path, test: str) -> str | None:
    """Run the test's generator in the sandbox. Returns what went wrong."""
    path = box.src / test
    content = path.read_bytes()
    script = checks.generator(content.decode(errors="replace"))
    if script is None:
        return "its CHECK lines are not generated; edit it in the tree"
    # The scripts write in place, and the file is a hard link to the pristine one.
    path.unlink()
    path.write_bytes(content)
    tools = [untuned, box.bin] if tuning.runs_untuned(test) else [box.bin]
    search = os.pathsep.join([*map(str, tools), os.environ["PATH"]])
    result = attempt(
        [sys.executable, "-B", box.src / "llvm" / "utils" / script, "-u", path],
        env={**os.environ, "PATH": search},
    )
    if result.returncode != 0:
        # The tool's own error says more than the script's traceback.
        lines = result.stderr.decode(errors="replace").strip().splitlines() or [""]
        cause = next((line for line in lines if "error:" in line), lines[-1])
        return f"{script} failed: {cause}"
    if b"conflicting output" in result.stderr:
        return "RUN lines that share all their prefixes now differ; add a prefix"
    return None


def _save(project: Project, pristine: Path, tests: dict[str, bytes]) -> None:
    tree = Tree(project)
    with tree.lock():
        edits = tree.edits()
        for test, content in tests.items():
            original = files.read(pristine / test)
            if test in edits:
                files.write(tree.path / test, content)
                note(f"{test} has unrefreshed edits: written to the tree, to commit")
            elif original is None:
                files.write(project.root / test, content)
            else:
                patch = _diff(test, original, content)
                files.write(project.root / expectation_name(test), patch or None)
        if tests and tree.exists() and not tree.unrefreshed():
            tree.reset_to(Series.load(project.root))


def _diff(test: str, old: bytes, new: bytes) -> bytes:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        files.write(folder / "a" / test, old)
        files.write(folder / "b" / test, new)
        context = f"-U{render.EXPECTATION_CONTEXT}"
        command = ["git", "diff", "--no-index", context, *render.DIFF_OPTIONS]
        command += ["--no-prefix", f"a/{test}", f"b/{test}"]
        result = attempt(command, cwd=folder, env=git.environment(folder))
    return render.tidy_diff(result.stdout)


def _report(before: dict[str, bytes], after: dict[str, bytes]) -> None:
    print(f"{'before':>8} {'after':>8} {'change':>7}  instructions expected by")
    totals = [0, 0]
    for test in sorted(after):
        old, new = (
            checks.count_instructions(side[test].decode(errors="replace"))
            for side in (before, after)
        )
        totals = [totals[0] + old, totals[1] + new]
        print(f"{old:8} {new:8} {new - old:+7}  {test}")
    old, new = totals
    print(f"{old:8} {new:8} {new - old:+7}  {len(after)} tests; read their diffs")
