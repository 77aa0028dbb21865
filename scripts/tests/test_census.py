"""The census: how it classes what llc does, and a seeded sample of it."""

import contextlib
import io
import re
import unittest

from wavefork_cli import cli
from wavefork_cli.check.census import command
from wavefork_cli.check.census.case import GPUS, Case, Config, call, configs
from wavefork_cli.check.census.compile import Kind, Tools, outcomes
from wavefork_cli.check.machine_code import CHECKER
from wavefork_cli.support.project import Project

PROJECT = Project.find()
FINE = call("llvm.amdgcn.rcp", "float", ["float"])
CASES = [
    FINE,
    call("llvm.amdgcn.s.barrier.signal", "void", ["=i32 -1"]),
    FINE,
    call("llvm.amdgcn.permlane64", "i32", ["i32"]),
    call("llvm.amdgcn.sudot4", "i32", ["=i1 0", "i32"] * 2 + ["i32", "=i1 0"]),
    call(
        "llvm.amdgcn.exp", "void", ["=i32 20", "=i32 1", *["i32"] * 4, *["=i1 0"] * 2]
    ),
    call("llvm.amdgcn.rcp.legacy", "float", ["float"]),
]


def tools_in(folder):
    return Tools(folder / "llc", folder / "llvm-mc", PROJECT.bin_dir / CHECKER)


def kinds(folder, gpu="gfx900", cases=CASES):
    found = outcomes(tools_in(folder), Config(gpu, "dag", 2, "function"), cases)
    return [outcome.kind.name for outcome in found]


class PlanTest(unittest.TestCase):
    def test_a_seed_decides_the_sample(self):
        cases = [call(f"f{i}", "void", []) for i in range(500)]
        plans = [command.plan(cases, configs(GPUS), 1234, seed) for seed in (1, 1, 2)]
        self.assertEqual(plans[0], plans[1])
        self.assertNotEqual(plans[0], plans[2])
        self.assertEqual(sum(len(group) for _, group in plans[0]), 1234)

    def test_bad_pattern(self):
        with contextlib.redirect_stderr(io.StringIO()) as printed:
            self.assertRaises(SystemExit, cli.main, ["census", "("])
        self.assertIn("unterminated subpattern", printed.getvalue())

    def test_bad_arguments(self):
        for arguments, message in (
            (["no such case"], "no case matches"),
            (["--gpus", "gfx9000"], "unknown GPU: gfx9000"),
        ):
            with contextlib.redirect_stderr(io.StringIO()) as printed:
                self.assertEqual(cli.main(["census", "--suite=generic", *arguments]), 1)
            self.assertIn(message, printed.getvalue())

    def test_each_fault_of_stock_is_put_down_to_its_case(self):
        self.assertEqual(
            kinds(PROJECT.stock_bin),
            "COMPILED CRASH COMPILED CRASH ABORT REJECTED VAGUE".split(),
        )


@unittest.skipUnless((PROJECT.bin_dir / "llc").exists(), "needs a build")
class RunTest(unittest.TestCase):
    def test_errors_are_clean(self):
        expected = ["COMPILED" if case is FINE else "ERROR" for case in CASES]
        self.assertEqual(kinds(PROJECT.bin_dir), expected)

    def test_a_missing_wait_is_a_fault(self):
        load = '%r = call i32 asm "global_load_dword $0, v[0:1], off", "=v"()'
        cases = [FINE, Case("no wait", "i32", (), load)]
        self.assertEqual(kinds(PROJECT.bin_dir, cases=cases), ["COMPILED", "HAZARD"])

    def test_a_hole_in_one_selector_is_a_fault(self):
        wide = call("llvm.amdgcn.ubfe", "i64", ["i64", "i32", "i32"])
        found = kinds(PROJECT.bin_dir, cases=[wide, FINE])
        self.assertEqual(found, ["ONE_SELECTOR", "COMPILED"])

    def test_sample(self):
        tools = tools_in(PROJECT.bin_dir)
        for suite, intended, size in (
            ("intrinsics", False, 2000),
            ("intrinsics", True, 1000),
            ("generic", True, 500),
        ):
            with self.subTest(suite=suite, intended=intended):
                cases = command.select(PROJECT, suite, re.compile(""), intended)
                work = command.plan(cases, configs(GPUS), size, seed=0)
                rows = list(command.run(tools, work))
                faults = [row for row in rows if row.outcome.kind.is_fault]
                # The manual lists the unusual overloads that one selector lacks.
                if not intended:
                    faults = [f for f in faults if f.outcome.kind != Kind.ONE_SELECTOR]
                self.assertEqual(list(map(str, faults)), [])
                compiled = sum(row.outcome.kind is Kind.COMPILED for row in rows)
                self.assertGreater(compiled, size // 5)
