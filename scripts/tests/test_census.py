"""The census: how it classes what llc does, and a seeded sample of it."""

import contextlib
import io
import unittest

from wavefork_cli import cli
from wavefork_cli.check.census import command
from wavefork_cli.check.census.case import GPUS, Config, call, configs
from wavefork_cli.check.census.compile import Kind, Tools, outcomes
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


def kinds(tools_dir):
    config = Config("gfx900", "dag", 2, "function")
    found = outcomes(Tools(tools_dir / "llc", tools_dir / "llvm-mc"), config, CASES)
    return [outcome.kind.name for outcome in found]


class PlanTest(unittest.TestCase):
    def test_a_seed_decides_the_sample(self):
        cases = [call(f"f{i}", "void", []) for i in range(500)]
        plans = [command.plan(cases, configs(GPUS), 1234, seed) for seed in (1, 1, 2)]
        self.assertEqual(plans[0], plans[1])
        self.assertNotEqual(plans[0], plans[2])
        self.assertEqual(sum(len(group) for _, group in plans[0]), 1234)

    def test_bad_arguments(self):
        for arguments, message in (
            (["("], "not a regular expression"),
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

    def test_sample(self):
        tools = Tools(PROJECT.bin_dir / "llc", PROJECT.bin_dir / "llvm-mc")
        for suite, size in (("intrinsics", 2000), ("generic", 500)):
            with self.subTest(suite=suite):
                cases = command.select(PROJECT, suite, "", intended=False)
                work = command.plan(cases, configs(GPUS), size, seed=0)
                rows = list(command.run(tools, work))
                self.assertEqual([str(r) for r in rows if r.outcome.kind.is_fault], [])
                compiled = sum(row.outcome.kind is Kind.COMPILED for row in rows)
                self.assertGreater(compiled, size // 5)
