"""What the build compiles, what it refuses, and how it shares the cache."""

import os
import shutil
import threading
import unittest
from dataclasses import replace
from pathlib import Path
from unittest import mock

from built import PROJECT, BuiltTest, needs_overlay
from fixture import LINES, PASS, TEST, ProjectTest, quiet_children
from wavefork_cli.build import hip, modes, stock, system
from wavefork_cli.build.plan import make_plan
from wavefork_cli.series import sync, upstream
from wavefork_cli.support import apt, files, host
from wavefork_cli.support.errors import Error

CODEGEN = "clang/lib/CodeGen/"


class PlanTest(ProjectTest):
    def sources(self, *paths):
        return make_plan(dict.fromkeys(paths, b"new"), self.checkout).sources

    def test_backend_and_tests_need_no_plan(self):
        self.assertEqual(self.sources(PASS, TEST), {})

    def test_source_replaces_a_member_of_its_library(self):
        path = CODEGEN + "Targets/B.cpp"
        self.assertEqual(self.sources(path), {"clangCodeGen": {path}})

    def test_private_header_recompiles_what_includes_it(self):
        expected = {CODEGEN + "A.cpp", CODEGEN + "Targets/B.cpp"}
        self.assertEqual(self.sources(CODEGEN + "Deep.h"), {"clangCodeGen": expected})

    def test_refusals(self):
        for path in (
            "llvm/include/llvm/Pass.h",
            "llvm/tools/llc/llc.cpp",
            "llvm/lib/Target/X86/X86.cpp",
            "lld/ELF/Driver.cpp",
            CODEGEN + "Table.td",
            CODEGEN + "CMakeLists.txt",
        ):
            with self.subTest(path):
                with self.assertRaisesRegex(Error, f"(?s){path}.*build --full"):
                    self.sources(path)


class SyncTest(ProjectTest):
    def test_only_changed_files_are_touched(self):
        pristine, folder = upstream.source(self.project), self.folder / "patched"
        sync.sync(folder, pristine, {PASS: b"one", "llvm/new": b"new"})
        self.assertEqual((pristine / PASS).read_text(), LINES)
        before = (folder / PASS).stat()
        sync.sync(folder, pristine, {PASS: b"one"})
        self.assertEqual((folder / PASS).stat().st_mtime_ns, before.st_mtime_ns)
        self.assertFalse((folder / "llvm/new").exists())
        sync.sync(folder, pristine, {})
        self.assertEqual((folder / PASS).read_text(), LINES)
        # An old time stamp would keep Ninja from recompiling the reverted file.
        self.assertGreaterEqual((folder / PASS).stat().st_mtime_ns, before.st_mtime_ns)

    def test_revision_follows_code_not_tests(self):
        revision = sync.revision({PASS: b"one"})
        self.assertEqual(sync.revision({PASS: b"one", TEST: b"x"}), revision)
        self.assertNotEqual(sync.revision({PASS: b"two"}), revision)

    def test_second_build_waits(self):
        path, waiting, entered = self.folder / "lock", threading.Event(), []

        def second():
            with files.lock(path, "build"):
                entered.append(True)

        thread = threading.Thread(target=second)
        with mock.patch.object(files, "note", lambda message: waiting.set()):
            with files.lock(path, "build"):
                thread.start()
                self.assertTrue(waiting.wait(60))
                self.assertEqual(entered, [])
            thread.join()
        self.assertEqual(entered, [True])


class StockTest(ProjectTest):
    def install(self, version):
        config = self.project.stock_bin / "llvm-config"
        files.write(config, f"#!/bin/sh\necho {version}\n")
        config.chmod(0o755)

    def test_missing(self):
        with self.assertRaisesRegex(Error, "LLVM 1.2.3 is not installed"):
            stock.check(self.project)

    def test_other_release(self):
        self.install("1.2.4")
        with self.assertRaisesRegex(Error, "does not match the pin.* is 1.2.4"):
            stock.check(self.project)

    def test_one_package_of_another_release(self):
        self.install("1.2.3")
        versions = {"llvm-1": "1:1.2.3-1", "libclang-1-dev": "1:1.2.2-5"}
        with mock.patch.object(apt, "installed_versions", return_value=versions):
            with self.assertRaisesRegex(Error, "libclang-1-dev is 1:1.2.2-5"):
                stock.check(self.project)

    def test_user_gets_one_apt_line(self):
        with (
            mock.patch("os.geteuid", return_value=1000),
            mock.patch("shutil.which", return_value="apt-get"),
            mock.patch.object(apt, "installed_versions", return_value={"b": "1"}),
            self.assertRaisesRegex(Error, r"\n  sudo apt-get install \S+ a c$"),
        ):
            apt.ensure_installed(["a", "b", "c"])

    @unittest.skipUnless(shutil.which("apt-get"), "needs apt")
    def test_mirror_of_a_release_that_goes_by_an_alias(self):
        etc = self.folder / "apt"
        sources = "deb file:/debian oldstable main\ndeb file:/other nodistro main\n"
        files.write(etc / "sources.list", sources)
        files.write(etc / "apt.conf", f'Dir::Etc "{etc}";\n')
        with mock.patch.dict(os.environ, APT_CONFIG=str(etc / "apt.conf")):
            self.assertEqual(apt._mirrors(), ["file:/debian/"])


class StagesTest(ProjectTest):
    """The full build, with a CMake project of two scripts in place of LLVM."""

    CMAKE = """
        cmake_minimum_required(VERSION 3.25)
        project(Stages NONE)
        foreach(tool llc clang)
          add_custom_target(${tool} test -e "${CMAKE_SOURCE_DIR}/${tool}")
          install(PROGRAMS ${tool} DESTINATION bin COMPONENT ${tool})
        endforeach()
        install(CODE [[
          file(CREATE_LINK clang "${CMAKE_INSTALL_PREFIX}/bin/clang++" SYMBOLIC)
        ]] COMPONENT clang)
        file(WRITE "${CMAKE_BINARY_DIR}/wavefork-stages.txt" "llc\\nclang\\n")
    """

    def setUp(self):
        super().setUp()
        files.write(self.root / "cmake/Full.cmake", "")
        files.write(self.root / "cmake/Tools.cmake", "")
        files.write(self.root / "llvm/CMakeLists.txt", self.CMAKE)
        files.write(self.root / "llvm/llc", "")
        self.enterContext(mock.patch.object(system, "provide"))
        self.enterContext(mock.patch.dict(os.environ, WAVEFORK_NO_HIP="1"))
        self.enterContext(quiet_children())

    def test_early_stage_is_usable_before_the_last_is_built(self):
        self.wavefork("build", "--full", status=1)
        self.assertEqual(os.listdir(self.project.bin_dir), ["llc"])
        with self.assertRaisesRegex(Error, "the build failed"):
            modes.build(self.project)
        with mock.patch.dict(os.environ, WAVEFORK_NO_BUILD="1"):
            modes.build(self.project)

        files.write(self.root / "llvm/clang", "")
        modes.build(self.project)
        self.assertCountEqual(
            os.listdir(self.project.bin_dir), ["clang", "clang++", "llc"]
        )

    def test_stock_compiler_is_asked_for_but_not_needed(self):
        def refuse_clang(project, packages):
            if "clang-1" in packages:
                raise Error("no such package")

        files.write(self.root / "llvm/clang", "")
        system.provide.side_effect = refuse_clang
        self.assertIn("without the stock clang", self.wavefork("build", "--full"))

    def test_it_stands_for_the_fast_build_elsewhere_and_says_so_first(self):
        self.project = replace(self.project, stock_prefix=Path("/usr/lib/llvm-1"))
        files.write(self.root / "llvm/clang", "")
        with mock.patch.object(host, "is_debian", return_value=False):
            first, second = self.wavefork("build").splitlines()[:2]
            self.assertNotIn("hours", self.wavefork("build"))
        self.assertIn("the fast build needs Debian", first)
        self.assertIn("takes hours", second)
        self.assertTrue(modes.Mode.last_built(self.project).full)

    def test_compiler_stays_when_another_is_installed(self):
        self.wavefork("build", "--full", status=1)
        files.write(self.project.stock_bin / "clang++", "")
        printed = self.wavefork("build", "--full", status=1)
        self.assertNotIn("configuring", printed)

    def test_change_of_mode_removes_only_what_was_installed(self):
        mine = [self.project.build_dir / f"{d}/mine" for d in ("bin", "lib", "libexec")]
        for path in mine:
            files.write(path, "mine")
        files.write(self.root / "llvm/clang", "")
        self.wavefork("build", "--full")
        self.assertIn("clang++", os.listdir(self.project.bin_dir))
        files.write(self.root / "llvm/clang", None)
        self.wavefork("build", "--full", "--assertions", status=1)
        self.assertCountEqual(os.listdir(self.project.bin_dir), ["llc", "mine"])
        self.assertEqual([path.read_text() for path in mine], ["mine"] * 3)

    def test_damaged_mode_file_is_named(self):
        files.write(self.project.build_dir / "mode.json", "[")
        printed = self.wavefork("run", "llc", status=1)
        self.assertIn("mode.json does not name a build mode", printed)

    def test_failed_download_of_hip_is_an_error(self):
        del os.environ["WAVEFORK_NO_HIP"]
        with mock.patch.object(hip, "sdk", side_effect=Error("cannot get HIP")):
            self.assertIn("cannot get HIP", self.wavefork("build", "--full", status=1))

    def test_nothing_to_use_without_building(self):
        with mock.patch.dict(os.environ, WAVEFORK_NO_BUILD="1"):
            self.assertIn("has no llc", self.wavefork("run", "llc", status=1))


@needs_overlay
class PrecompiledHeaderTest(BuiltTest):
    def compile(self, source, status):
        (self.folder / "a.h").write_text("static int name;\n")
        (self.folder / "a.c").write_text(source)
        clang = PROJECT.stock_bin / "clang"
        self.output(clang, "-xc-header", "a.h", "-o", "a.pch")
        header = "-Xclang -include-pch -Xclang a.pch -Xclang -include -Xclang a.h"
        launcher = ("sh", PROJECT.root / "cmake/full/retry-without-pch.sh")
        command = (*launcher, clang, "-DTEXT=a b", *header.split(), "-c", "a.c")
        return self.output(*command, status=status)

    def test_header_is_used(self):
        self.assertEqual(self.compile("int f(void) { return name; }", 0), "")

    def test_file_that_clashes_is_compiled_without_it(self):
        self.assertIn("again without", self.compile("float name;", 0))
        self.assertTrue((self.folder / "a.o").exists())

    def test_real_error_is_shown(self):
        self.assertIn("a.c:1:", self.compile("wrong", 1))
