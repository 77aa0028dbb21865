"""How the optimised build finds its hot files, and what it keeps between runs."""

import json
import struct
import subprocess
import unittest
from unittest import mock

from built import PROJECT, needs_overlay
from fixture import ProjectTest
from wavefork_cli.build import hip, optimize
from wavefork_cli.build.optimize import hot, training
from wavefork_cli.series import upstream
from wavefork_cli.support import files
from wavefork_cli.support.errors import Error

LIBRARY = "llvm/lib/CodeGen"
INLINE = "inline int shared() { return 0; }\n"


@needs_overlay
class HotFilesTest(ProjectTest):
    def setUp(self):
        super().setUp()
        self.src, self.obj = self.folder / "src", self.folder / "obj"
        self.obj.mkdir()

    def compile(self, source, function, head=""):
        path = self.src / source
        files.write(
            path, f'{head}{INLINE}extern "C" int {function}() {{ return shared(); }}'
        )
        output = self.obj / f"{path.name}.o"
        subprocess.check_call(["c++", "-fPIC", "-c", path, "-o", output])
        return output

    def test_samples_lead_to_the_sources_that_can_be_recompiled(self):
        backend = "llvm/lib/Target/AMDGPU/Pass.cpp"
        config = '#if 0\n#include "llvm/Config/config.h"\n#endif\n'
        inputs = [self.compile(backend, "pass"), self.obj / "libLLVMCodeGen.a"]
        members = [
            self.compile(f"{LIBRARY}/Generic.cpp", "generic"),
            self.compile(f"{LIBRARY}/Configured.cpp", "configured", config),
        ]
        subprocess.check_call(["ar", "rc", inputs[1], *members])
        library = self.obj / "lib.so"
        subprocess.check_call(["c++", "-shared", inputs[0], *members, "-o", library])
        lists = "add_llvm_component_library(LLVMCodeGen)"
        files.write(self.src / LIBRARY / "CMakeLists.txt", lists)
        files.write(self.obj / "LLVM.inputs", ";".join(map(str, inputs)))
        entry = {"command": "c++ -o Pass.cpp.o -c x", "file": str(self.src / backend)}
        files.write(self.obj / "compile_commands.json", json.dumps([entry]))

        listing = subprocess.check_output(["nm", "--defined-only", library], text=True)
        address = {r[2]: int(r[0], 16) for r in map(str.split, listing.splitlines())}
        expected = {"pass": 1, "generic": 2, "configured": 5, "_Z6sharedv": 9}
        offsets = [address[name] + 1 for name, n in expected.items() for _ in range(n)]
        samples = b"".join(struct.pack("=Q", o) for o in (0, *offsets, 2**63))
        counts = hot.samples_by_symbol(PROJECT, library, samples)
        self.assertEqual(counts, expected)

        sources = hot.Sources(self.folder, {}, self.src)
        self.assertEqual(
            hot.rank(PROJECT, self.obj, "LLVM", sources, counts),
            [
                hot.File(f"{LIBRARY}/Generic.cpp", str(inputs[1]), 2),
                hot.File(backend, str(inputs[0]), 1),
            ],
        )

    def test_choice_stops_at_the_coverage_or_the_limit(self):
        ranked = [hot.File("", "", samples) for samples in (60, 20, 10, 6, 4)]
        self.assertEqual(hot.choose(ranked, None), ranked[:3])
        self.assertEqual(hot.choose(ranked[::-1], 2), ranked[:2])


class StepsTest(ProjectTest):
    def test_step_is_repeated_only_if_new_or_interrupted(self):
        result = self.folder / "result"
        make = mock.Mock(side_effect=lambda path: files.write(path, "made"))
        optimize._keep(result, "one", make)
        optimize._keep(result, "one", make)
        self.assertEqual(make.call_count, 1)
        with self.assertRaises(Error):
            optimize._keep(result, "two", mock.Mock(side_effect=Error))
        optimize._keep(result, "one", make)
        self.assertEqual(make.call_count, 2)

    def test_options_that_do_not_go_together(self):
        for options in (
            "--optimize --full",
            "--optimize --assertions",
            "--hot-files=1",
        ):
            self.assertIn(
                "--optimize", self.wavefork("build", *options.split(), status=1)
            )


@needs_overlay
class TrainingTest(unittest.TestCase):
    def setUp(self):
        sizes = {"_EXPRESSION_PROGRAMS": 1, "_ARRAY_PROGRAMS": 1, "_UPSTREAM_TESTS": 0}
        sizes |= {"_C_MODULES": 1, "_HIP_PROGRAMS": {"containers.hip": 1}}
        self.enterContext(mock.patch.multiple(training, **sizes))
        source = upstream.source(PROJECT)
        self.trainer = training.Trainer(PROJECT, source, hip.sdk(PROJECT), 1)

    def test_programs_compile(self):
        self.assertEqual(self.trainer.run([PROJECT.build_dir / "lib"], {}), 5)

    def test_broken_compiler_is_reported(self):
        with mock.patch.object(training, "_LIMITS", ["false"]):
            with self.assertRaisesRegex(Error, "5 of 5 training programs"):
                self.trainer.run([], {})
