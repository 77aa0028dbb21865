"""The generated kernels of `wavefork bench`, their growth, and the chart."""

import json
import unittest
from pathlib import Path
from xml.etree import ElementTree

from test_bench import STOCK_BIN, BenchCase, function, prints
from wavefork_cli.check.bench import assembly, chart, scaling, shapes
from wavefork_cli.check.bench.compare import Pair
from wavefork_cli.check.bench.measure import CompileFailure, Cost
from wavefork_cli.check.bench.runner import Compiled, Result, Side
from wavefork_cli.support.errors import Error


def compiled(seconds, peak_bytes):
    code = assembly.parse(function("k").splitlines())
    return Compiled(Cost(seconds, peak_bytes), code)


def texts(svg):
    return [e.text for e in ElementTree.fromstring(svg) if e.tag.endswith("text")]


class GrowthTest(unittest.TestCase):
    def setUp(self):
        sides = [Side(name, Path(name), ()) for name in ("stock", "fork")]
        results = [
            Result("lds.3", compiled(2, 100), compiled(1, 100)),
            Result("lds.30", compiled(200, 400), compiled(12, 150)),
            Result("exits.3", compiled(1, 1), compiled(1, 1)),
            Result("exits.30", CompileFailure("too slow"), compiled(1, 1)),
        ]
        self.report = scaling.GrowthReport("scaling", sides, 1, results)

    def test_growth_is_large_over_small_on_each_side(self):
        expected = dict(time=dict(stock=100, fork=12), memory=dict(stock=4, fork=1.5))
        self.assertEqual(json.loads(self.report.json())["growth"], {"lds": expected})
        self.assertRegex(self.report.text(), r"\nlds +100\.0 +12\.0 +4\.0 +1\.5\n")
        self.assertEqual(self.report.chart().rows, {"lds": Pair(100, 12)})

    def test_failure_is_named(self):
        self.assertIn("exits.30: stock: too slow", self.report.text())


class ChartTest(BenchCase):
    def test_bars_are_to_scale_and_names_are_escaped(self):
        svg = chart.draw(chart.Chart("a < b", {"x&y": Pair(100, 25)}))
        *_, stock, fork = (e for e in ElementTree.fromstring(svg) if e.get("width"))
        self.assertEqual(float(stock.get("width")), 4 * float(fork.get("width")))
        self.assertEqual(texts(svg), ["a < b", "stock", "fork", "x&y", "100", "25.0"])

    def test_option_writes_the_file(self):
        self.unit("u.bc", prints(function("k")))
        self.bench("--chart", self.folder / "times.svg")
        self.assertIn("u", texts((self.folder / "times.svg").read_text()))

    def test_bad_path_is_refused_before_any_compile(self):
        self.unit("u.bc", prints(function("k")))
        for path in (self.folder, self.folder / "absent" / "times.svg"):
            self.assertRaisesRegex(Error, "cannot write", self.bench, "--chart", path)
        self.assertFalse((self.folder / "calls").exists())


@unittest.skipUnless((STOCK_BIN / "llc").exists(), "needs the installed LLVM")
class GeneratedKernelsTest(BenchCase):
    def setUp(self):
        super().setUp()
        self.options = ["--stock", STOCK_BIN, "--fork", STOCK_BIN]

    def test_every_shape_compiles_to_more_code_when_larger(self):
        report = self.json("--scaling=2")
        self.assertEqual(list(report["growth"]), list(shapes.SHAPES))
        sizes = [unit["figures"]["instructions"]["fork"] for unit in report["units"]]
        for shape, small, large in zip(shapes.SHAPES, sizes[::2], sizes[1::2]):
            self.assertGreater(large, small, shape)

    def test_filter_keeps_both_sizes(self):
        report = self.json("--scaling=1", "--filter=^alu$")
        self.assertEqual([u["name"] for u in report["units"]], ["alu.1", "alu.10"])

    def test_one_kernel(self):
        [unit] = self.json("--one-kernel", "--repeat=1", "--filter=gfx942")["units"]
        self.assertEqual(list(unit["fork"]["functions"]), ["kernel"])

    def test_inputs_exclude_each_other(self):
        self.assertRaises(SystemExit, self.bench, "--one-kernel", "--scaling")
