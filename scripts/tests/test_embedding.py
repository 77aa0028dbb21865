"""A program that embeds libLLVM gets errors through its handler, and lives on."""

import ctypes
import unittest
from concurrent.futures import ProcessPoolExecutor

from wavefork_cli.support.project import Project

PROJECT = Project.find()
LIBRARY = next(iter(sorted(PROJECT.build_dir.glob("lib/libLLVM.so.*"))), None)

# One error from each check: before selection, in selection and at emission.
BAD = b"""
define void @early() {
  call void @llvm.amdgcn.s.barrier.signal(i32 -1)
  ret void
}
define <7 x i64> @selected(<7 x i64> %x) {
  %r = call <7 x i64> @llvm.amdgcn.wqm(<7 x i64> %x)
  ret <7 x i64> %r
}
define i32 @late() {
  %r = call i32 @llvm.read_register(metadata !{!"flat_scratch_lo"})
  ret i32 %r
}
"""
GOOD = b"define i32 @good(i32 %x) {\n  ret i32 %x\n}\n"


def compile_all(modules, global_isel):
    """Compiles with one target machine of the C API. Returns each module's errors."""
    library = ctypes.CDLL(str(LIBRARY))
    pointer, out = ctypes.c_void_p, lambda: ctypes.pointer(ctypes.c_void_p())

    def call(name, *arguments):
        function = getattr(library, f"LLVM{name}")
        function.restype = pointer
        return pointer(function(*arguments))

    @ctypes.CFUNCTYPE(None, pointer, pointer)
    def handler(info, _):
        if library.LLVMGetDiagInfoSeverity(pointer(info)) == 0:
            text = call("GetDiagInfoDescription", pointer(info))
            errors[-1].append(ctypes.string_at(text).decode())

    for part in ("TargetInfo", "Target", "TargetMC", "AsmPrinter"):
        call(f"InitializeAMDGPU{part}")
    target = call("GetTargetFromName", b"amdgcn")
    triple = b"amdgcn-amd-amdhsa"
    machine = call("CreateTargetMachine", target, triple, b"gfx1100", b"", 2, 0, 0)
    call("SetTargetMachineGlobalISel", machine, global_isel)
    context = call("ContextCreate")
    call("ContextSetDiagnosticHandler", context, handler, None)
    errors = []
    for text in modules:
        errors.append([])
        size, module = ctypes.c_size_t(len(text)), out()
        buffer = call("CreateMemoryBufferWithMemoryRangeCopy", text, size, b"module")
        call("ParseIRInContext", context, buffer, module, out())
        call("SetTarget", module.contents, triple)
        call(
            "TargetMachineEmitToMemoryBuffer", machine, module.contents, 1, out(), out()
        )
    return errors


@unittest.skipUnless(LIBRARY, "needs a build")
class EmbeddingTest(unittest.TestCase):
    def test_errors_reach_the_handler(self):
        for global_isel in (False, True):
            # A process of its own, so that an abort fails only this test.
            with self.subTest(global_isel=global_isel), ProcessPoolExecutor(1) as pool:
                bad, good = pool.submit(compile_all, [BAD, GOOD], global_isel).result()
                self.assertEqual(len(bad), 3, bad)
                for name, error in zip(("early", "selected", "late"), bad):
                    self.assertRegex(error, f"function {name} .* (on|for) gfx1100")
                self.assertEqual(good, [])
