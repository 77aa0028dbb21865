"""`wavefork bench`, with stand-ins for the compilers and with the installed llc."""

import argparse
import contextlib
import dataclasses
import io
import json
import sys
import tarfile
import tempfile
import unittest
from pathlib import Path
from unittest import mock

from wavefork_cli.check import bench
from wavefork_cli.check.bench import assembly, default_corpus, programs
from wavefork_cli.check.bench.measure import CompileFailure, measure
from wavefork_cli.check.sources import Package
from wavefork_cli.support.errors import Error
from wavefork_cli.support.project import Project

STOCK_BIN = Project.find().stock_bin

# Logs its call, then runs the input as a script that prints the assembly.
FAKE_LLC = """#!/bin/sh
[ "$1" = --version ] && exit
side=$(basename "$(dirname "$0")")
echo "$side $*" >> "$(dirname "$0")/../calls"
for arg; do [ "$last" = -o ] && out=$arg; last=$arg; done
. "$last" > "$out"
"""

# Logs its call, and copies the source to the output.
FAKE_CLANG = """#!/bin/sh
echo "$(basename "$(dirname "$0")")-clang" >> "$(dirname "$0")/../calls"
shift $(($# - 3))
cp "$1" "$3"
"""


def function(name, instructions=4, vgprs=8, scratch=0, occupancy=10):
    """What llc prints for a kernel, or for a plain function if occupancy is None."""
    lines = [f"\t.globl {name} ; -- Begin function {name}", f"{name}: ; @{name}"]
    lines += ["\ts_nop 0"] * instructions + ["  ; -- End function"]
    lines += ["; Kernel info:" if occupancy else "; Function info:"]
    lines += [f"; NumVgprs: {vgprs}", f"; ScratchSize: {scratch}"]
    lines += [f"; Occupancy: {occupancy}"] if occupancy else []
    return "\n".join(lines) + "\n"


def prints(*functions):
    return f"cat <<'END'\n{''.join(functions)}END\n"


def per_side(stock, fork):
    return f'if [ "$side" = stock ]; then\n{stock}\nelse\n{fork}\nfi\n'


class AssemblyTest(unittest.TestCase):
    def parse(self, text):
        return assembly.parse(text.splitlines())

    def test_counts_only_instructions(self):
        noise = ".LBB0_1: ; %loop\nname:\n\t.p2align 6\n\t; wave barrier\n\n"
        text = function("k", 3).replace("\ts_nop", noise + "\ts_nop")
        code = self.parse(text + "amdhsa.kernels:\namdhsa.target: gfx942\n")
        self.assertEqual(code.functions["k"].instructions, 3)

    def test_vgprs_include_agprs(self):
        code = self.parse(function("k") + "; NumAgprs: 4\n; TotalNumVgprs: 12\n")
        self.assertEqual(code.functions["k"].vgprs, 12)

    def test_digest_ignores_comments_and_compiler_name(self):
        text = function("k")
        other = text.replace("s_nop 0", "s_nop 0 ; why") + '\t.ident "fork"\n; end\n'
        self.assertEqual(self.parse(text).digest, self.parse(other).digest)

    def test_digest_sees_operands_and_data(self):
        text = function("k") + '\t.asciz "a;b"\n'
        for other in (text.replace("nop 0", "nop 1"), text.replace(";b", ";c")):
            self.assertNotEqual(self.parse(text).digest, self.parse(other).digest)


class MeasureTest(unittest.TestCase):
    def test_memory_is_that_of_each_process(self):
        large = measure([sys.executable, "-c", "b'x' * (300 << 20)"], 60)
        self.assertGreater(large.peak_bytes, 300 << 20)
        self.assertLess(measure(["true"], 60).peak_bytes, large.peak_bytes)

    def test_timeout(self):
        with self.assertRaisesRegex(CompileFailure, "sh timed out after 1 s"):
            measure(["sh", "-c", "while :; do :; done"], 1)

    def test_library_path_does_not_reach_the_compiler(self):
        with mock.patch.dict("os.environ", LD_LIBRARY_PATH="/fork/lib"):
            with self.assertRaisesRegex(CompileFailure, r"status 1: \[\]"):
                measure(["sh", "-c", 'echo "[$LD_LIBRARY_PATH]"; exit 1'], 60)


class BenchCase(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory(" bench")))
        self.project = dataclasses.replace(Project.find(), cache=self.folder / "cache")
        self.corpus = self.folder / "corpus"
        self.corpus.mkdir()
        self.options = ["--corpus", self.corpus]
        for side in ("stock", "fork"):
            (self.folder / side).mkdir()
            self.options += [f"--{side}", self.folder / side]
            for tool, text in (("llc", FAKE_LLC), ("clang", FAKE_CLANG), ("opt", "")):
                (self.folder / side / tool).write_text(text)
                (self.folder / side / tool).chmod(0o755)

    def unit(self, name, text):
        (self.corpus / name).write_text(text)

    def bench(self, *options):
        parser = argparse.ArgumentParser()
        bench.register(parser.add_subparsers())
        self.output = io.StringIO()
        with (
            contextlib.redirect_stdout(self.output),
            contextlib.redirect_stderr(io.StringIO()),
        ):
            args = parser.parse_args(map(str, ["bench", *self.options, *options]))
            self.assertEqual(args.func(self.project, args), 0)
        return self.output.getvalue()

    def json(self, *options):
        return json.loads(self.bench("--json", *options))

    def calls(self):
        log = self.folder / "calls"
        calls = [line.split() for line in log.read_text().splitlines()]
        log.unlink()
        return calls


class ReportTest(BenchCase):
    def setUp(self):
        super().setUp()
        helper = function("helper", 2, vgprs=100, occupancy=None)
        stock = prints(helper, function("worse"), function("better"))
        fork = prints(
            helper, function("worse", 15, 25, 16, 4), function("better", 3, 7)
        )
        self.unit("changed.bc", per_side(stock, fork))
        self.unit("equal.bc", prints(function("k", 30)))

    def test_ratios(self):
        report = self.json()
        changed, equal = report["units"]
        self.assertEqual((changed["identical"], equal["identical"]), (False, True))
        figures = changed["figures"]
        self.assertEqual(figures["instructions"], {"stock": 10, "fork": 20, "ratio": 2})
        self.assertEqual(figures["vgprs"], {"stock": 16, "fork": 32, "ratio": 2})
        self.assertEqual(figures["scratch"], {"stock": 0, "fork": 16, "ratio": None})
        summary = report["summary"]
        self.assertEqual(summary["instructions"]["ratio"], 1.25)
        self.assertAlmostEqual(summary["instructions"]["geomean"], 2**0.5)
        self.assertEqual(summary["instructions"]["worst"], 2)
        self.assertEqual(summary["occupancy"]["worst"], 0.7)
        self.assertIsNone(summary["scratch"]["geomean"])

    def test_table(self):
        text = self.bench()
        self.assertRegex(text, r"\nchanged .* 2.000 +2.000 +inf +0.700 +differs\n")
        self.assertRegex(text, r"\ntotal .* 1.250 +1.667 +inf +0.800 +1/2 same\n")
        self.assertEqual(
            text.partition("Got worse:\n")[2],
            "  changed: kernel worse: instructions 4 -> 15, vgprs 8 -> 25, "
            "scratch 0 -> 16, occupancy 10 -> 4\n",
        )

    def test_filter(self):
        text = self.bench("--filter", "^eq")
        self.assertNotIn("changed", text)
        self.assertIn("No kernel got worse.", text)

    def test_unknown_resource_is_left_out_on_both_sides(self):
        unknown = function("a", vgprs="max(8, callee.num_vgpr)")
        stock = prints(function("a"), function("b"))
        self.unit("open.bc", per_side(stock, prints(unknown, function("b"))))
        [unit] = self.json("--filter", "open")["units"]
        self.assertEqual(unit["figures"]["vgprs"], {"stock": 8, "fork": 8, "ratio": 1})

    def test_failures_are_listed_and_not_counted(self):
        good = prints(function("k"))
        self.unit("x.bc", per_side("echo 'LLVM ERROR: no' >&2; exit 1", good))
        self.unit("y.bc", per_side(good, "kill -SEGV $$"))
        self.unit("z.bc", per_side(good, ":"))
        text = self.bench()
        self.assertIn("x: stock: llc exited with status 1: LLVM ERROR: no\n", text)
        self.assertIn("y: fork: llc crashed (Segmentation fault)\n", text)
        self.assertIn("z: fork: llc wrote no assembly", text)
        self.assertEqual(self.json()["summary"]["instructions"]["stock"], 40)

    def test_sides_take_turns(self):
        self.bench("--repeat", 2)
        order = " ".join(call[0] for call in self.calls())
        self.assertEqual(order, "stock fork fork stock fork stock stock fork")

    def test_flags(self):
        self.unit("u.gfx9-4-generic.bc", prints(function("k")))
        self.bench("--filter", "gfx", "--global-isel", "--fork-flags=-a -b")
        stock, fork = self.calls()
        self.assertEqual(stock[:4], ["stock", "-O3", "-global-isel", "-o"])
        self.assertEqual(fork[:5], ["fork", "-O3", "-global-isel", "-a", "-b"])
        self.assertIn("-mcpu=gfx9-4-generic", stock)


class BadInputTest(BenchCase):
    def test_corpus(self):
        self.assertRaisesRegex(Error, "has no .bc or .ll file", self.bench)
        self.assertRaisesRegex(Error, "not a folder", self.bench, "--corpus", "absent")
        self.unit("u.bc", "")
        self.assertRaisesRegex(Error, "The units: u$", self.bench, "--filter", "v")
        self.unit("u.ll", "")
        self.assertRaisesRegex(Error, "both u.bc and u.ll", self.bench)

    def test_options(self):
        for option in ("--filter=(", "--repeat=0", "--timeout=x", "--fork-flags='"):
            self.assertRaises(SystemExit, self.bench, option)

    def test_missing_tool(self):
        self.unit("u.bc", "")
        self.assertRaisesRegex(Error, "no llc in", self.bench, "--fork", self.corpus)

    def test_nothing_compiles(self):
        self.unit("u.bc", "exit 3")
        self.assertRaisesRegex(Error, "no unit compiled", self.bench)
        self.assertIn("u: fork: llc exited with status 3", self.output.getvalue())


class DefaultCorpusTest(BenchCase):
    def setUp(self):
        super().setUp()
        del self.options[:2]
        self.unit("k.opencl", f'R"(\n{prints(function("k"))})"\n')
        package = Package("blas", "kernels", is_source=True)
        program = programs.Program("blas", package, Path("k.opencl"), (), ("gfx942",))
        self.enterContext(mock.patch.object(default_corpus, "PROGRAMS", [program]))
        self.enterContext(
            mock.patch("wavefork_cli.build.hip.sdk", return_value=self.folder)
        )
        self.download = self.enterContext(
            mock.patch("wavefork_cli.support.apt.PrivateApt.download_source")
        )
        tarball = self.folder / "blas_1.orig.tar.gz"
        with tarfile.open(tarball, "w:gz") as archive:
            archive.add(self.corpus, "blas-1/kernels")
        self.download.return_value = [tarball]

    def tools_run(self):
        self.assertIn("1/1 same", self.bench())
        default_corpus._fingerprint.cache_clear()
        return [call[0] for call in self.calls()]

    def test_bitcode_is_kept_until_its_compiler_changes(self):
        library = self.folder / "lib" / "libLLVM.so.1"
        library.parent.mkdir()
        library.write_text("old")
        everything = ["stock-clang", "stock", "fork-clang", "fork"]
        self.assertEqual(self.tools_run(), everything)
        self.assertEqual(self.tools_run(), ["stock", "fork"])
        (self.folder / "fork" / "clang").write_text(FAKE_CLANG + "# new\n")
        self.assertEqual(self.tools_run(), ["stock", "fork-clang", "fork"])
        library.write_text("new")
        self.assertEqual(self.tools_run(), everything)
        self.download.assert_called_once()

    def test_clang_failure_is_reported(self):
        (self.folder / "fork" / "clang").write_text("#!/bin/sh\nexit 2\n")
        self.assertRaises(Error, self.bench)
        self.assertIn("fork: clang exited with status 2", self.output.getvalue())

    def test_failed_download_can_be_repeated(self):
        self.download.side_effect = [Error("offline"), mock.DEFAULT]
        self.assertRaisesRegex(Error, "offline", self.bench)
        self.assertIn("1/1 same", self.bench())


@unittest.skipUnless((STOCK_BIN / "llc").exists(), "needs the installed LLVM")
class InstalledLLVMTest(BenchCase):
    KERNEL = """
        target triple = "amdgcn-amd-amdhsa"
        define amdgpu_kernel void @k() {
          %slot = alloca [16 x i32], addrspace(5)
          store volatile i32 1, ptr addrspace(5) %slot
          call void asm sideeffect "", "~{v199}"()
          ret void
        }
    """

    def test_reads_what_llc_prints(self):
        self.unit("k.gfx942.ll", self.KERNEL)
        [unit] = self.json("--stock", STOCK_BIN, "--fork", STOCK_BIN)["units"]
        self.assertTrue(unit["identical"])
        # A move, the store, its wait and the end of the program.
        expected = dict(instructions=4, vgprs=200, scratch=68, occupancy=2)
        kernel = unit["fork"]["functions"]["k"]
        # The wait for the store, which only the other wave can hide.
        self.assertIn(kernel.pop("cycles"), range(160, 200))
        self.assertEqual(kernel, dict(expected, is_kernel=1))
