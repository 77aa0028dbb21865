"""`wavefork fuzz`: the quick run, the host's checks, and finding a planted fault."""

from argparse import Namespace

from built import PROJECT
from fuzzing import FuzzTest
from wavefork_cli.check.fuzz import command
from wavefork_cli.check.fuzz.configuration import configurations, sample
from wavefork_cli.check.fuzz.ir import LEVELS, IRGenerator, compare
from wavefork_cli.check.fuzz.tools import Tools
from wavefork_cli.support import gpus
from wavefork_cli.support.programs.ir import device, layout
from wavefork_cli.support.programs.ir.builder import unused
from wavefork_cli.support.programs.ir.program import Program, generate

TOOLS = Tools(PROJECT.stock_bin, PROJECT.bin_dir, PROJECT.bin_dir / "llvm-amdgpu-run")
ONE = "--count 1 --gpu gfx950 --selector dag -O 1 --size 6 --seed 9"


def program_of(body):
    first, second = (
        f"define void @{name}({layout.PARAMETERS}) {{" for name in layout.PHASES
    )
    text = f"{first}\n{body}\nret void\n}}\n{second}\nret void\n}}\n"
    return Program(0, text, layout.Data(bytes(layout.ITEMS * layout.SLOT_BYTES), 1))


class QuickRunTest(FuzzTest):
    def test_the_default_seeds_reach_every_configuration(self):
        args = Namespace(stock=False, **IRGenerator.defaults)
        every = configurations(gpus.targets(PROJECT.root), LEVELS, args)
        batches = range(args.count // IRGenerator.batch_size)
        reached = {c for batch in batches for c in sample(every, batch, args.sample)}
        self.assertEqual(reached, set(every))

    def test_every_configuration_agrees_with_the_host(self):
        printed = self.fuzz("--count 8 --sample 88 --size 4 --reduce-time 0")
        self.assertEqual(printed, "8 programs, 704 runs, 0 failed\n")

    def test_some_runs_go_through_opt_and_some_change_features(self):
        log = self.folder / "log"
        self.wrap("llc", f'echo "$@" >> {log}')
        self.fuzz("--count 1 --sample 24 --size 1 --reduce-time 0")
        runs = log.read_text().splitlines()
        options = ("-mattr=+precise-memory", "-amdgpu-s-branch-bits=8")
        for sign in ("optimized.bc", "kernel.ll", *options):
            with self.subTest(sign):
                self.assertIn(sum(sign in run for run in runs), range(1, 24))

    def test_with_tuning_on_and_off(self):
        log = self.folder / "log"
        self.wrap("llc", f'echo "$@" >> {log}')
        self.fuzz(f"{ONE} --tuning on --tuning off --reduce-time 0")
        runs = log.read_text().splitlines()
        self.assertCountEqual(["-amdgpu-tuning=0" in run for run in runs], [0, 1])


class CommandTest(FuzzTest):
    def test_a_seed_stands_for_one_program(self):
        for name in command.GENERATORS:
            with self.subTest(name):
                first, second, both = (
                    self.fuzz(f"--generator {name} --print {options}")
                    for options in ("--seed 3", "--seed 4", "--seed 3 --count 2")
                )
                self.assertNotEqual(first, second)
                self.assertEqual(first + second, both)

    def test_bad_numbers_are_refused(self):
        for options in ("--size 65", "--count 0", "--seed -1", "--generator other"):
            with self.subTest(options), self.assertRaises(SystemExit):
                self.fuzz(options)

    def test_bad_options_are_named(self):
        for options, cause in {
            "--gpu gfx803": "--gpu gfx803 is not one of gfx900, ",
            "-O s": "-O s is not one of 0, 1, 2, 3",
            "--stock --tuning off": "no tuning to turn off",
            "--generator banks --stock": "no checker of VGPR banks",
            "--generator banks --gpu gfx942": "banks does not take --gpu",
            "--generator c --size 1": "c does not take --size",
            "--generator arrays --gpu gfx1": "unknown GPU gfx1",
        }.items():
            with self.subTest(options):
                self.assertIn(cause, self.fuzz(options, status=1))

    def test_a_missing_tool_is_no_finding(self):
        for name in command.GENERATORS:
            with self.subTest(name):
                options = f"--generator {name} --tools {self.folder}/none"
                self.assertRegex(
                    self.fuzz(options, status=1), r"none/\w+ does not exist"
                )


class FailureTest(FuzzTest):
    def fails(self, options=""):
        return self.fuzz(f"{ONE} --reduce-time 0 {options}", status=1)

    def test_a_wrong_result_is_reduced_and_can_be_replayed(self):
        self.wrap("llc", "sed -i 's/= xor /= or /' kernel.ll")
        self.assertRegex(
            self.fails(), r"gfx950-dag-O1: result \d+ of work-item \d+ is 0x"
        )
        isolated = (self.saved() / "program.ll").read_text()
        self.assertEqual(isolated.count("%results, i32"), 1)

        # Time enough to finish, so that every machine gets the same program.
        self.fails("--reduce-time 600")
        reduced = (self.saved() / "program.ll").read_text()
        self.assertIn("= xor ", reduced)
        self.assertLess(reduced.count(" = "), isolated.count(" = "))
        self.assertIn("differ", self.replay().stdout)

    def test_a_compiler_error_is_a_failure_and_is_kept_once(self):
        self.wrap("llc", "echo 'LLVM ERROR: cannot select: %1' >&2; exit 1")
        self.assertEqual(self.fails("--count 2").count("llc: cannot select: %1"), 2)
        self.assertIn("cannot select", (self.saved() / "run.sh").read_text())

    def test_a_second_run_keeps_the_users_files(self):
        self.wrap("llc", "exit 1")
        self.fails()
        notes = self.saved() / "notes"
        notes.write_text("mine")
        self.fails()
        self.assertEqual(notes.read_text(), "mine")

    def test_an_assertion_is_named(self):
        tripped = "llc: /src/Pass.cpp:12: void run(): Assertion \\`n > 0' failed."
        self.wrap("llc", f'echo "{tripped}" >&2; exit 134')
        self.assertIn("llc: Pass.cpp:12: Assertion `n > 0'\n", self.fails())

    def test_a_batch_that_does_not_compile_blames_only_the_cause(self):
        self.wrap("llc", "! grep -q seed10.fuzz kernel.ll || exit 1")
        self.assertRegex(
            self.fails("--count 3"),
            r"^seed 10, .*\n.*\n3 programs, 3 runs, 1 failed\n$",
        )

    def test_a_failure_of_only_the_whole_batch_counts(self):
        self.wrap("llc", "[ $(grep -c amdgpu_kernel kernel.ll) = 1 ] || exit 1")
        self.assertIn("2 programs, 2 runs, 2 failed", self.fails("--count 2"))


class GeneratorTest(FuzzTest):
    def test_a_seed_decides_the_program(self):
        self.assertEqual(generate(1, 8), generate(1, 8))
        self.assertNotEqual(generate(1, 8).text, generate(2, 8).text)

    def test_one_result_alone_has_the_same_inputs(self):
        whole, part = generate(1, 8), generate(1, 8, only=3)
        self.assertEqual(part.data, whole.data)
        self.assertLess(len(part.text), len(whole.text))

    def test_programs_are_defined(self):
        for seed in range(8):
            with self.subTest(seed):
                program = generate(seed, 24)
                (results,) = compare.expected(TOOLS, [program], self.folder)
                self.assertEqual(len(results), layout.ITEMS * program.data.result_bytes)

    def test_several_programs_share_a_run_on_the_host(self):
        programs = [generate(seed, 4) for seed in range(2)]
        alone = [compare.expected(TOOLS, [p], self.folder)[0] for p in programs]
        self.assertEqual(compare.expected(TOOLS, programs, self.folder), alone)

    def test_the_host_and_the_gpu_pass_the_same_place(self):
        programs = [program_of("store i32 %place, ptr addrspace(1) %results, align 4")]
        args = Namespace(stock=False, **IRGenerator.defaults)
        configuration = configurations(gpus.targets(PROJECT.root), LEVELS, args)[0]
        wanted = compare.expected(TOOLS, programs, self.folder)
        compare.prepare(programs, self.folder)
        found = compare.check(TOOLS, configuration, programs, wanted, self.folder)
        self.assertEqual(found, [None])

    def test_the_host_gives_a_distance_with_its_top_bit_set(self):
        program = program_of(
            "%x = call i128 @llvm.ucmp.i128.i16(i16 0, i16 0)\n"
            "%high = call i128 @llvm.umax.i128(i128 %x, i128 -1)\n"
            "%low = call i128 @llvm.umin.i128(i128 %x, i128 -1)\n"
            "%distance = sub i128 %high, %low\n"
            "store i128 %distance, ptr addrspace(1) %results, align 16"
        )
        (results,) = compare.expected(TOOLS, [program], self.folder)
        self.assertEqual(results[:16], b"\xff" * 16)

    def test_the_host_keeps_the_ninth_bit_of_a_mask(self):
        program = program_of(
            "%word = load volatile i16, ptr addrspace(1) %own, align 2\n"
            "%high = or i16 %word, 256\n"
            "%bits = trunc i16 %high to i9\n"
            "%mask = bitcast i9 %bits to <9 x i1>\n"
            "%bytes = zext <9 x i1> %mask to <9 x i8>\n"
            "store <9 x i8> %bytes, ptr addrspace(1) %results, align 16"
        )
        (results,) = compare.expected(TOOLS, [program], self.folder)
        self.assertEqual(results[:9], bytes(8) + b"\x01")

    def test_only_the_gpu_gets_the_poison(self):
        program = program_of(
            f"%x = select i1 true, i32 7, i32 {unused('0')}\n"
            "store i32 %x, ptr addrspace(1) %results, align 4"
        )
        self.assertIn("i32 7, i32 poison\n", device.module([program]))
        (results,) = compare.expected(TOOLS, [program], self.folder)
        self.assertEqual(results[:4], b"\7\0\0\0")

    def test_some_kernels_have_a_large_stack(self):
        texts = [device.module([generate(seed, 1)]) for seed in range(32)]
        self.assertIn(sum("%ballast = alloca" in text for text in texts), range(1, 16))

    def test_the_programs_have_the_rare_shapes(self):
        texts = [generate(seed, 24).text for seed in range(64)]
        for shape in (
            *("phi {", "<5 x ", "<3 x i1>", "inreg", "byval", "addrspace(7)"),
            *("raw.ptr.buffer", "memmove", "ptrmask", "cmpxchg", "vector.reduce"),
            *(" nsw ", " nnan ", "frexp", "bfloat", "frem", "<16 x ", "strict.wwm"),
            *('asm ""', "align 16, addrspace(3)", "x i8], i32 %"),
            *("inttoptr", "(ptr null to", "<{ ", "lifetime.end", "masked.gather"),
            *("load atomic", " constant [", "unreachable", " fast ", "mul.fix.sat"),
        ):
            with self.subTest(shape):
                self.assertTrue(any(shape in text for text in texts))
        # GlobalISel hands these to SelectionDAG.
        self.assertLess(sum("bfloat" in text for text in texts), len(texts) / 3)


class UndefinedBehaviourTest(FuzzTest):
    # A body, a value for its last @ that makes it defined, and one that does not.
    CASES = [
        ("%x = shl i8 1, @", "7", "8"),
        ("%x = lshr <2 x i8> zeroinitializer, <i8 0, i8 @>", "7", "8"),
        ("%x = urem i32 1, @", "1", "0"),
        ("%x = sdiv i8 @, -1", "-127", "-128"),
        ("%x = fptoui float @ to i8", "255.0", "256.0"),
        ("%x = extractelement <2 x i8> zeroinitializer, i32 @", "1", "2"),
        ("%n = fdiv float 0.0, @\n%x = bitcast float %n to i32", "1.0", "0.0"),
        ("%x = add i32 1, @", "1", "poison"),
        ("br i1 @, label %a, label %b\na:\nunreachable\nb:", "false", "true"),
        ("%x = icmp eq ptr addrspace(@, null", "1) %own", "3) %row"),
        ("%x = load { i8, ptr }, ptr addrspace(@, align 4", "1) %own", "3) %row"),
        ("%x = add nsw i8 1, @", "126", "127"),
        ("%x = shl nuw i8 @, 1", "127", "128"),
        ("%x = lshr exact i8 @, 1", "2", "3"),
        ("%x = or disjoint i8 1, @", "2", "3"),
        ("%x = zext nneg i8 @ to i32", "1", "-1"),
        ("%x = trunc nuw i32 @ to i8", "255", "256"),
        ("%x = icmp samesign ult i8 1, @", "1", "-1"),
        ("%x = fdiv ninf float 1.0, @", "1.0", "0.0"),
        ("%x = call i8 @llvm.ushl.sat.i8(i8 1, i8 @)", "7", "8"),
        ("store i8 0, ptr addrspace(1) @, align 1", "%work", "%own"),
        ("store i8 0, ptr addrspace(1) @, align 1", "%work", "%buffer"),
        (
            "call void @llvm.memset(ptr addrspace(3) align 1 %row, "
            "i8 0, i32 @, i1 false)",
            "64",
            "65",
        ),
        ("%x = load i32, ptr addrspace(@, align 4", "1) %own", "3) %row"),
        (
            "%a = alloca [2 x i32], align 16, addrspace(5)\n"
            "%p = getelementptr i32, ptr addrspace(5) %a, i32 @\n"
            "store i32 0, ptr addrspace(5) %p, align 4",
            "1",
            "2",
        ),
    ]

    def run_on_host(self, body):
        compare.expected(TOOLS, [program_of(body)], self.folder)

    def test_the_host_refuses_only_what_is_undefined(self):
        for body, defined, undefined in self.CASES:
            with self.subTest(body):
                self.run_on_host(defined.join(body.rsplit("@", 1)))
                with self.assertRaises(compare.Undefined):
                    self.run_on_host(undefined.join(body.rsplit("@", 1)))
