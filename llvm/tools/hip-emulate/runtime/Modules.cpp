//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Registered code is loaded when it is first used, so a library's many kernels
/// cost nothing.
///
//===----------------------------------------------------------------------===//

#include "Modules.h"
#include "Launches.h"
#include "Models.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Demangle/Demangle.h"
#include "llvm/Support/Endian.h"

using namespace llvm;
using namespace llvm::hip_emulate;

// NOLINTNEXTLINE(readability-identifier-naming): HIP's headers name it.
struct ihipModule_t {
  /// A bundle or a code object. It is read when the module is loaded.
  const char *Image = nullptr;
  /// The device reaches each managed variable through a pointer of its name.
  std::vector<std::pair<std::string, uint64_t>> Managed;

  std::shared_ptr<MemoryBuffer> File;
  std::shared_ptr<LoadedObject> Object;
  std::map<std::string, hipFunction_t> Functions;

  ~ihipModule_t() {
    for (hipFunction_t Function : make_second_range(Functions))
      (void)Handles<ihipModuleSymbol_t>::remove(Function);
  }

  hipError_t load();
  hipError_t findFunction(const std::string &Name, hipFunction_t &Function);
  hipError_t findVariable(StringRef Name, Variable &Found);
};

namespace {
struct Registry {
  /// Also guards the modules. Loading runs a kernel, which looks its code up.
  std::recursive_mutex Lock;
  std::vector<hipModule_t> Modules;
  /// By the address of a stub or a shadow in the host program.
  std::map<const void *, std::pair<hipModule_t, std::string>> Symbols;
  std::map<const void *, Variable> Managed;
};
using Guard = std::lock_guard<std::recursive_mutex>;
} // namespace

static Registry &registry() { return theOne<Registry>(); }

static Expected<std::vector<DeviceCode>> unpack(const char *Image) {
  Expected<uint64_t> Size = measureImage(Image);
  if (!Size)
    return Size.takeError();
  return extractCodeObjects(MemoryBufferRef({Image, *Size}, "device code"));
}

std::string hip_emulate::firstRegisteredGPU() {
  Guard G(registry().Lock);
  for (hipModule_t Module : registry().Modules)
    if (auto Objects = expectedToOptional(unpack(Module->Image)))
      return Objects->front().TargetID;
  return "";
}

/// Takes the code object for the emulated GPU: its own before a generic one.
static hipError_t choose(MutableArrayRef<DeviceCode> Objects,
                         std::shared_ptr<MemoryBuffer> &File) {
  for (DeviceCode &Code : Objects) {
    if (!Code.TargetID.empty())
      continue;
    Expected<CodeObject> Object = CodeObject::read(*Code.Contents);
    if (!Object)
      return fail(hipErrorInvalidImage, toString(Object.takeError()));
    Code.TargetID = Object->Processor;
  }
  const Model &GPU = model(Objects.front().TargetID);
  auto Fit = [&](const DeviceCode &Code) {
    return (Code.TargetID == GPU.TargetID) +
           (Code.processor() == GPU.processor()) + GPU.runs(Code.processor());
  };
  const DeviceCode &Best =
      *max_element(Objects, [&](auto &A, auto &B) { return Fit(A) < Fit(B); });
  if (!Fit(Best))
    return fail(
        hipErrorNoBinaryForGpu,
        "there is no code for " + GPU.TargetID + ", only for " +
            join(map_range(Objects, std::mem_fn(&DeviceCode::TargetID)), ", "));
  File = MemoryBuffer::getMemBufferCopy(Best.Contents->getBuffer());
  return hipSuccess;
}

hipError_t ihipModule_t::load() {
  if (Object)
    return hipSuccess;
  Expected<std::vector<DeviceCode>> Objects = unpack(Image);
  if (!Objects)
    return fail(hipErrorInvalidImage, toString(Objects.takeError()));
  HIP_TRY(choose(*Objects, File));
  if (Error E = theOne<Device>().load(*File).moveInto(Object))
    return fail(hipErrorInvalidImage, toString(std::move(E)));
  for (const auto &[Name, Address] : Managed)
    if (auto It = Object->file().Variables.find(Name);
        It != Object->file().Variables.end())
      support::endian::write64le(
          &memory().nearest(Object->base())->Bytes[It->second.Address],
          Address);
  const Kernel *Initializer = Object->file().initializer();
  return Initializer ? runAlone({Object, File, Initializer}) : hipSuccess;
}

hipError_t ihipModule_t::findFunction(const std::string &Name,
                                      hipFunction_t &Function) {
  HIP_TRY(load());
  auto Code = Object->file().Kernels.find(Name);
  if (Code == Object->file().Kernels.end())
    return fail(hipErrorNotFound, "the device code has no kernel " + Name);
  hipFunction_t &Known = Functions[Name];
  if (!Known) {
    Known = Handles<ihipModuleSymbol_t>::add();
    *Known = {Object, File, &Code->second};
  }
  Function = Known;
  return hipSuccess;
}

hipError_t ihipModule_t::findVariable(StringRef Name, Variable &Found) {
  HIP_TRY(load());
  auto It = Object->file().Variables.find(Name);
  if (It == Object->file().Variables.end())
    return fail(hipErrorNotFound, "the device code has no variable " + Name);
  Found = {Object->base() + It->second.Address, It->second.Size};
  return hipSuccess;
}

hipError_t hip_emulate::findFunction(const void *Stub,
                                     hipFunction_t &Function) {
  Guard G(registry().Lock);
  if (auto It = registry().Symbols.find(Stub); It != registry().Symbols.end())
    return It->second.first->findFunction(It->second.second, Function);
  Function = Handles<ihipModuleSymbol_t>::find(
                 static_cast<const ihipModuleSymbol_t *>(Stub))
                 .get();
  return Function ? hipSuccess : fail(hipErrorInvalidDeviceFunction);
}

hipError_t hip_emulate::findVariable(const void *Shadow, Variable &Found) {
  Guard G(registry().Lock);
  if (auto It = registry().Managed.find(Shadow); It != registry().Managed.end())
    return give(&Found, It->second);
  auto It = registry().Symbols.find(Shadow);
  if (It == registry().Symbols.end())
    return fail(hipErrorInvalidSymbol);
  return It->second.first->findVariable(It->second.second, Found);
}

// clang calls these from the constructor of each translation unit.
// NOLINTBEGIN(bugprone-reserved-identifier, readability-identifier-naming)
extern "C" {
hipModule_t __hipRegisterFatBinary(const void *Wrapper) {
  // The wrapper has a magic number and a version before the address.
  hipModule_t Module = Handles<ihipModule_t>::add();
  Module->Image = static_cast<const char *const *>(Wrapper)[1];
  Guard G(registry().Lock);
  registry().Modules.push_back(Module);
  return Module;
}

void __hipUnregisterFatBinary(hipModule_t Module) {
  Guard G(registry().Lock);
  if (!is_contained(registry().Modules, Module))
    return;
  erase(registry().Modules, Module);
  auto &Symbols = registry().Symbols;
  for (auto It = Symbols.begin(); It != Symbols.end();)
    It = It->second.first == Module ? Symbols.erase(It) : std::next(It);
  (void)Handles<ihipModule_t>::remove(Module);
}

void __hipRegisterFunction(hipModule_t Module, const void *Stub, char *,
                           const char *Name) {
  Guard G(registry().Lock);
  registry().Symbols.try_emplace(Stub, Module, Name);
}

void __hipRegisterVar(hipModule_t Module, void *Shadow, char *, char *Name) {
  __hipRegisterFunction(Module, Shadow, nullptr, Name);
}

void __hipRegisterManagedVar(hipModule_t Module, void **Pointer, void *Initial,
                             const char *Name, size_t Size) {
  Guard G(registry().Lock);
  // The variable lives where its first value is, as long as the module does.
  *Pointer = Initial;
  consumeError(memory().map("the managed variable " + demangle(Name),
                            {static_cast<uint8_t *>(Initial), Size}));
  registry().Managed[Initial] = {toAddress(Initial), Size};
  Module->Managed.emplace_back(Name, toAddress(Initial));
}
}
// NOLINTEND(bugprone-reserved-identifier, readability-identifier-naming)

hipError_t hipModuleLoadData(hipModule_t *Result, const void *Image) {
  if (!Result || !Image)
    return fail(hipErrorInvalidValue);
  auto Module = std::make_shared<ihipModule_t>();
  Module->Image = static_cast<const char *>(Image);
  Guard G(registry().Lock);
  HIP_TRY(Module->load());
  return give(Result, Handles<ihipModule_t>::add(Module));
}

hipError_t hipModuleLoadDataEx(hipModule_t *Result, const void *Image, unsigned,
                               hipJitOption *, void **) {
  return hipModuleLoadData(Result, Image);
}

hipError_t hipModuleLoadFatBinary(hipModule_t *Result, const void *Image) {
  return hipModuleLoadData(Result, Image);
}

hipError_t hipModuleLoad(hipModule_t *Result, const char *Path) {
  if (!Path)
    return fail(hipErrorInvalidValue);
  ErrorOr<std::unique_ptr<MemoryBuffer>> File = MemoryBuffer::getFile(Path);
  if (!File)
    return fail(hipErrorFileNotFound,
                Path + (": " + File.getError().message()));
  // Only a whole file can be measured from its own headers.
  if (Error E = extractCodeObjects(**File).takeError())
    return fail(hipErrorInvalidImage, Path + (": " + toString(std::move(E))));
  return hipModuleLoadData(Result, (*File)->getBufferStart());
}

hipError_t hipModuleUnload(hipModule_t Module) {
  return Handles<ihipModule_t>::remove(Module);
}

hipError_t hipModuleGetFunction(hipFunction_t *Function, hipModule_t Module,
                                const char *Name) {
  HIP_TRY(Handles<ihipModule_t>::check(Module));
  Guard G(registry().Lock);
  return Function && Name ? Module->findFunction(Name, *Function)
                          : fail(hipErrorInvalidValue);
}

hipError_t hipModuleGetGlobal(hipDeviceptr_t *Pointer, size_t *Size,
                              hipModule_t Module, const char *Name) {
  HIP_TRY(Handles<ihipModule_t>::check(Module));
  Guard G(registry().Lock);
  Variable Found;
  HIP_TRY(Name ? Module->findVariable(Name, Found)
               : fail(hipErrorInvalidValue));
  if (Size)
    *Size = Found.Size;
  return Pointer ? give(Pointer, toPointer(Found.Address)) : hipSuccess;
}

hipError_t hipGetFuncBySymbol(hipFunction_t *Function, const void *Stub) {
  return Function ? findFunction(Stub, *Function) : fail(hipErrorInvalidValue);
}

hipError_t hipGetSymbolAddress(void **Pointer, const void *Shadow) {
  Variable Found;
  HIP_TRY(findVariable(Shadow, Found));
  return give(Pointer, toPointer(Found.Address));
}

hipError_t hipGetSymbolSize(size_t *Size, const void *Shadow) {
  Variable Found;
  HIP_TRY(findVariable(Shadow, Found));
  return give(Size, Found.Size);
}

const char *hipKernelNameRef(hipFunction_t Function) {
  return findFunction(Function, Function) ? nullptr
                                          : Function->Code->Name.c_str();
}

const char *hipKernelNameRefByPtr(const void *Stub, hipStream_t) {
  hipFunction_t Function;
  return findFunction(Stub, Function) ? nullptr : hipKernelNameRef(Function);
}
