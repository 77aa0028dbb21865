// Prints the gfx942 assembly of a function, through LLVM's C API. The function
// takes its frame address, which stock LLVM cannot compile. See ../building.md.

#include <llvm-c/Core.h>
#include <llvm-c/IRReader.h>
#include <llvm-c/TargetMachine.h>

#include <stdio.h>
#include <string.h>

static const char Triple[] = "amdgcn-amd-amdhsa";
static const char Source[] =
    "define ptr addrspace(5) @frame() {\n"
    "  %address = call ptr addrspace(5) @llvm.frameaddress.p5(i32 0)\n"
    "  ret ptr addrspace(5) %address\n"
    "}\n";

static int fail(const char *Message) {
  fprintf(stderr, "compile: %s\n", Message);
  return 1;
}

int main(void) {
  LLVMInitializeAMDGPUTargetInfo();
  LLVMInitializeAMDGPUTarget();
  LLVMInitializeAMDGPUTargetMC();
  LLVMInitializeAMDGPUAsmPrinter();

  char *Error;
  LLVMTargetRef Target;
  if (LLVMGetTargetFromTriple(Triple, &Target, &Error))
    return fail(Error);
  LLVMTargetMachineRef Machine = LLVMCreateTargetMachine(
      Target, Triple, "gfx942", "", LLVMCodeGenLevelDefault, LLVMRelocPIC,
      LLVMCodeModelDefault);

  LLVMMemoryBufferRef Text =
      LLVMCreateMemoryBufferWithMemoryRange(Source, strlen(Source), "frame", 1);
  LLVMModuleRef Module;
  if (LLVMParseIRInContext(LLVMContextCreate(), Text, &Module, &Error))
    return fail(Error);
  LLVMSetTarget(Module, Triple);

  LLVMMemoryBufferRef Assembly;
  if (LLVMTargetMachineEmitToMemoryBuffer(Machine, Module, LLVMAssemblyFile,
                                          &Error, &Assembly))
    return fail(Error);
  fwrite(LLVMGetBufferStart(Assembly), 1, LLVMGetBufferSize(Assembly), stdout);
  return 0;
}
