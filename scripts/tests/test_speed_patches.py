"""A patch in patches/speed leaves its pass's result as stock has it."""

import re
import subprocess
import unittest
from functools import partial

from built import PROJECT
from wavefork_cli.check.bench import shapes
from wavefork_cli.support.programs.ir import device
from wavefork_cli.support.programs.ir.program import generate

TARGET = ("-mtriple=amdgcn-amd-amdhsa", "-mcpu=gfx942")

# Each pass that a patch speeds up, or that uses the code that it speeds up.
IR_PASSES = {
    "fewer-alias-queries-in-sink": "-passes=sink",
    "joins-along-dominance-frontiers": "-passes=print<uniformity>",
    "lsr-costs-per-register": "-passes=loop-reduce",
    "region-node-cache": "-structurizecfg",
    "skip-unused-ssa-variables": "-structurizecfg",
    "slsr-candidate-deltas": "-passes=slsr",
    "structurizer-ssa-rebuild": "-structurizecfg",
    "vectorizer-access-index": "-passes=load-store-vectorizer",
}
MACHINE_PASSES = {
    "batch-dominator-updates": "si-lower-control-flow",
    "clear-kill-flags-once": "si-peephole-sdwa",
    "live-variables-per-block": "livevars",
    "remember-eviction-blockers": "greedy",
    "scheduler-accesses-by-base": "machine-scheduler",
    "shrink-lanes-in-one-walk": "register-coalescer",
    "skip-search-for-kills": "si-lower-control-flow",
    "walk-register-uses-once": "si-opt-vgpr-liverange",
}
# The first has a test of its own here, and the others in clang's folder.
OTHERS = {
    "count-registers-by-units",
    "library-functions-on-demand",
    "link-needed-part-of-library",
}

STOCK, FORK = PROJECT.stock_bin, PROJECT.bin_dir
PREPARE = "always-inline,function(sroa,lower-switch,mergereturn,unify-loop-exits)"


def run(tool, *options, text):
    done = subprocess.run(
        [tool, *TARGET, *options, "-o", "-"], input=text, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr[-2000:]
    return done.stdout + done.stderr


class SameResultTest(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        # Stock can read back its own MIR of these. None has what a fix changes in
        # the same passes, such as ptrmask, or two loops with one header.
        programs = device.module([generate(seed, 24) for seed in (32, 54)])
        cls.sources = [programs, shapes.module("lds", 40), shapes.module("switch", 40)]

    def check(self, inputs, result, untouched):
        expected = [result(STOCK, text) for text in inputs]
        self.assertNotEqual(expected, list(map(untouched, inputs)), "it does nothing")
        self.assertTrue([result(FORK, text) for text in inputs] == expected)

    def test_every_patch_is_listed(self):
        names = {path.stem for path in (PROJECT.root / "patches/speed").iterdir()}
        self.assertEqual(names, {*IR_PASSES, *MACHINE_PASSES, *OTHERS})

    def test_passes_on_ir(self):
        def opt(option, tools, text):
            printed = run(tools / "opt", "-S", option, text=text)
            # An analysis prints its sets in the order of their addresses.
            return sorted(printed.split("\n")) if "print<" in option else printed

        inputs = [opt(f"-passes={PREPARE}", STOCK, text) for text in self.sources]
        for option in sorted(set(IR_PASSES.values())):
            with self.subTest(option):
                untouched = partial(opt, "-passes=verify", STOCK)
                self.check(inputs, partial(opt, option), untouched)

    def test_passes_on_machine_code(self):
        def llc(name, tools, text):
            return run(tools / "llc", "-x=mir", f"-run-pass={name}", text=text)

        for name in sorted(set(MACHINE_PASSES.values())):
            with self.subTest(name):
                inputs = self.before(name)
                self.check(inputs, partial(llc, name), partial(llc, "none", STOCK))

    def test_counts_of_registers(self):
        def counts(tools, text):
            start = "-start-before=amdgpu-resource-usage"
            assembly = run(tools / "llc", "-x=mir", start, text=text)
            return re.findall(r"\.set .*\.num\w+gpr, .*", assembly)

        self.check(self.before("amdgpu-resource-usage"), counts, lambda text: [])

    def before(self, name):
        option = f"-stop-before={name}"
        return [run(STOCK / "llc", option, text=text) for text in self.sources]
