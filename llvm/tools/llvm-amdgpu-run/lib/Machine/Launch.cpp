//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The kernel ABI, as AMDGPUUsage describes it under "Initial Kernel Execution
/// State".
///
//===----------------------------------------------------------------------===//

#include "Machine/Launch.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/Support/Endian.h"

using namespace llvm;
using namespace llvm::amdgpu_run;
using namespace llvm::amdhsa;

static constexpr uint64_t MaxKernarg = 1 << 20;

static void put(MutableArrayRef<uint8_t> Bytes, uint64_t Offset, uint64_t Size,
                uint64_t Value) {
  for (uint8_t &Byte : Bytes.slice(Offset, Size)) {
    Byte = Value;
    Value >>= 8;
  }
}

static uint32_t field(uint32_t Register, uint32_t Mask) {
  return (Register & Mask) >> countr_zero(Mask);
}

unsigned Launch::dimensions() const {
  unsigned N = 3;
  while (N > 1 && Options.Grid[N - 1] == 1 && Options.Block[N - 1] == 1)
    --N;
  return N;
}

Dimensions Launch::groupSize(const Dimensions &ID) const {
  Dimensions Size = Options.Block;
  for (unsigned N = 0; N != 3; ++N)
    if (Options.Remainder[N] && ID[N] + 1 == Options.Grid[N])
      Size[N] = Options.Remainder[N];
  return Size;
}

StringRef Launch::missingService() const {
  if (K.hasParameter("hidden_printf_buffer"))
    return "printf into a buffer, as in OpenCL, is not supported";
  if (K.hasParameter("hidden_multigrid_sync_arg") && !Options.IsCooperative)
    return "a barrier for the whole grid needs a cooperative launch";
  return "";
}

Error Launch::checkSizes() const {
  if (K.HasClusters)
    return createStringError("kernel '" + K.Name +
                             "' needs clusters, which are not supported");
  for (auto [Groups, Max] : zip(Options.Grid, K.MaxGrid))
    if (Groups > Max)
      return createStringError("kernel '" + K.Name +
                               "' allows a grid of at most " +
                               describeID(K.MaxGrid));
  uint64_t Items = 1, Max = std::min<uint64_t>(K.MaxBlockSize, 1024);
  for (auto [Groups, Size] : zip(Options.Grid, Options.Block)) {
    if (!Groups || !Size)
      return createStringError("the grid has no work-items");
    Items = SaturatingMultiply<uint64_t>(Items, Size);
    if (!isUInt<32>(uint64_t(Groups) * Size))
      return createStringError("the grid has too many work-items");
  }
  if (Items > Max)
    return createStringError("the block has " + Twine(Items) +
                             " work-items, but kernel '" + K.Name +
                             "' allows at most " + Twine(Max));
  if (K.RequiredBlock && *K.RequiredBlock != Options.Block) {
    auto [X, Y, Z] = *K.RequiredBlock;
    return createStringError("kernel '" + K.Name + "' requires --block=" +
                             Twine(X) + "," + Twine(Y) + "," + Twine(Z));
  }
  // From gfx12 on, a wave gets 16 bits of each.
  if (Target.Generation >= 12 &&
      std::max(Options.Grid[1], Options.Grid[2]) > UINT16_MAX + 1)
    return createStringError("the grid has too many workgroups in Y or Z");
  if (ScratchSize * Target.WaveSize > ScratchStride)
    return createStringError("the kernel needs too much scratch: " +
                             Twine(ScratchSize) + " bytes per lane");
  return Error::success();
}

Error Launch::fillExplicit(const Parameter &P, const Argument &Arg) {
  if (Arg.Kind == Argument::Raw && Arg.Bytes.size() == P.Size) {
    copy(Arg.Bytes, Kernarg.begin() + P.Offset);
    return Error::success();
  }
  if (P.Kind == "dynamic_shared_pointer") {
    if (Arg.Kind != Argument::LDS)
      return createStringError("is a pointer to LDS; give lds:BYTES");
    LDSSize = alignTo(LDSSize,
                      std::clamp<uint64_t>(P.PointeeAlign, 16, Target.MaxLDS));
    put(Kernarg, P.Offset, P.Size, LDSSize);
    LDSSize += Arg.LDSSize;
    return Error::success();
  }
  if (P.Kind == "global_buffer") {
    bool IsNull = Arg.Kind == Argument::Value && Arg.Alignment == 8 &&
                  all_of(Arg.Bytes, [](uint8_t Byte) { return !Byte; });
    if (Arg.Kind != Argument::Buffer && !IsNull)
      return createStringError("is a pointer; give a buffer, or u64:0");
  } else if (P.Kind != "by_value") {
    return createStringError("has the unsupported kind " + P.Kind);
  } else if (Arg.Kind == Argument::Buffer || Arg.Kind == Argument::LDS) {
    return createStringError("is a value, not a pointer");
  }
  if (Arg.Bytes.size() != P.Size)
    return createStringError("has " + Twine(P.Size) + " bytes, but " +
                             Twine(Arg.Bytes.size()) + " were given");
  copy(Arg.Bytes, Kernarg.begin() + P.Offset);
  return Error::success();
}

/// Offsets are zero, and so are the pointers to services that are missing.
Expected<uint64_t> Launch::hiddenValue(StringRef Kind) const {
  Kind.consume_front("hidden_");
  if (Kind == "hostcall_buffer")
    return Object.services().hostcallBuffer();
  if (Kind == "heap_v1")
    return Object.services().heap();
  auto Whole = [&](unsigned N) {
    return Options.Grid[N] - (Options.Remainder[N] != 0);
  };
  return StringSwitch<uint64_t>(Kind)
      .Case("block_count_x", Whole(0))
      .Case("block_count_y", Whole(1))
      .Case("block_count_z", Whole(2))
      .Case("remainder_x", Options.Remainder[0])
      .Case("remainder_y", Options.Remainder[1])
      .Case("remainder_z", Options.Remainder[2])
      .Case("multigrid_sync_arg", BarrierMemory ? BarrierMemory->Address : 0)
      .Case("group_size_x", Options.Block[0])
      .Case("group_size_y", Options.Block[1])
      .Case("group_size_z", Options.Block[2])
      .Case("grid_dims", dimensions())
      .Case("dynamic_lds_size", Options.DynamicLDS)
      .Case("private_base", Hi_32(PrivateAperture))
      .Case("shared_base", Hi_32(SharedAperture))
      .Case("queue_ptr", QueueMemory->Address)
      .Default(0);
}

/// Lays out the arguments of a kernel that has no metadata.
static std::vector<Parameter> inferParameters(ArrayRef<Argument> Arguments) {
  std::vector<Parameter> Parameters;
  uint64_t End = 0;
  for (const Argument &Arg : Arguments) {
    Parameter P{Arg.Kind == Argument::Buffer ? "global_buffer" : "by_value",
                alignTo(End, Arg.Alignment), Arg.Bytes.size()};
    if (Arg.Kind == Argument::LDS)
      P = {"dynamic_shared_pointer", P.Offset, 4};
    End = P.Offset + P.Size;
    Parameters.push_back(P);
  }
  return Parameters;
}

Error Launch::fillKernarg(ArrayRef<Argument> Arguments) {
  std::vector<Parameter> Parameters =
      K.Parameters ? *K.Parameters : inferParameters(Arguments);
  size_t Explicit = count_if(Parameters, std::not_fn(&Parameter::isHidden));
  if (Explicit != Arguments.size())
    return createStringError("kernel '" + K.Name + "' takes " +
                             Twine(Explicit) + " arguments, but " +
                             Twine(Arguments.size()) + " were given");

  uint64_t Size = K.Descriptor.kernarg_size;
  for (const Parameter &P : Parameters)
    Size = std::max(Size, SaturatingAdd(P.Offset, P.Size));
  if (Size > MaxKernarg)
    return createStringError("the kernarg segment is too large");
  // Loads of arguments are merged and widened past the last one.
  Kernarg.assign(alignTo(Size + 64, 64), FillByte);

  unsigned Number = 0;
  for (const Parameter &P : Parameters) {
    if (P.isHidden()) {
      Expected<uint64_t> Value = hiddenValue(P.Kind);
      if (!Value)
        return Value.takeError();
      put(Kernarg, P.Offset, P.Size, *Value);
    } else if (Error E = fillExplicit(P, Arguments[Number++])) {
      return createStringError("argument " + Twine(Number) + " of kernel '" +
                               K.Name + "' " + toString(std::move(E)));
    }
  }
  return Error::success();
}

/// Makes an hsa_kernel_dispatch_packet_t.
std::vector<uint8_t> Launch::makePacket() const {
  constexpr unsigned KernelDispatch = 2;
  std::vector<uint8_t> Packet(64);
  put(Packet, 0, 2, KernelDispatch);
  put(Packet, 2, 2, dimensions());
  for (uint64_t N = 0; N != 3; ++N) {
    put(Packet, 4 + 2 * N, 2, Options.Block[N]);
    uint32_t Last =
        Options.Remainder[N] ? Options.Remainder[N] : Options.Block[N];
    put(Packet, 12 + 4 * N, 4,
        uint64_t(Options.Block[N]) * (Options.Grid[N] - 1) + Last);
  }
  put(Packet, 24, 4, ScratchSize);
  put(Packet, 28, 4, LDSSize);
  put(Packet, 32, 8, descriptorAddress());
  put(Packet, 40, 8, KernargMemory->Address);
  return Packet;
}

/// Makes what the device libraries need for a barrier of one grid.
std::vector<uint8_t> Launch::makeGridBarrier() const {
  std::vector<uint8_t> Barrier(48);
  put(Barrier, 12, 4, /*Grids=*/1);
  put(Barrier, 24, 8, groups() * blockSize());
  put(Barrier, 40, 4, groups());
  return Barrier;
}

/// Makes an amd_queue_t, of which compiled code reads only the apertures.
static std::vector<uint8_t> makeQueue() {
  std::vector<uint8_t> Queue(256);
  put(Queue, 0x40, 4, Hi_32(SharedAperture));
  put(Queue, 0x44, 4, Hi_32(PrivateAperture));
  return Queue;
}

void Launch::collectUserSGPRs() {
  const kernel_descriptor_t &D = K.Descriptor;
  auto AddPair = [&](unsigned Property, uint64_t Value) {
    if (D.kernel_code_properties & Property)
      UserSGPRs.append({Lo_32(Value), Hi_32(Value)});
  };
  // A swizzled buffer without a limit, to whose index the lane is added.
  constexpr uint64_t Swizzle = uint64_t(1) << 63, AddLane = uint64_t(1) << 55;
  AddPair(KERNEL_CODE_PROPERTY_ENABLE_SGPR_PRIVATE_SEGMENT_BUFFER,
          ScratchBase | Swizzle);
  AddPair(KERNEL_CODE_PROPERTY_ENABLE_SGPR_PRIVATE_SEGMENT_BUFFER,
          UINT32_MAX | AddLane);
  AddPair(KERNEL_CODE_PROPERTY_ENABLE_SGPR_DISPATCH_PTR, PacketMemory->Address);
  AddPair(KERNEL_CODE_PROPERTY_ENABLE_SGPR_QUEUE_PTR, QueueMemory->Address);
  AddPair(KERNEL_CODE_PROPERTY_ENABLE_SGPR_KERNARG_SEGMENT_PTR,
          KernargMemory->Address);
  AddPair(KERNEL_CODE_PROPERTY_ENABLE_SGPR_DISPATCH_ID, 0);
  AddPair(KERNEL_CODE_PROPERTY_ENABLE_SGPR_FLAT_SCRATCH_INIT, ScratchBase);
  if (D.kernel_code_properties &
      KERNEL_CODE_PROPERTY_ENABLE_SGPR_PRIVATE_SEGMENT_SIZE)
    UserSGPRs.push_back(ScratchSize);

  size_t First = field(D.kernarg_preload, KERNARG_PRELOAD_SPEC_OFFSET);
  size_t End = First + field(D.kernarg_preload, KERNARG_PRELOAD_SPEC_LENGTH);
  for (size_t N = First; N < std::min(End, Kernarg.size() / 4); ++N)
    UserSGPRs.push_back(support::endian::read32le(&Kernarg[4 * N]));
  UserSGPRs.resize(field(D.compute_pgm_rsrc2,
                         Target.IsGFX125
                             ? COMPUTE_PGM_RSRC2_GFX125_USER_SGPR_COUNT
                             : COMPUTE_PGM_RSRC2_GFX6_GFX120_USER_SGPR_COUNT),
                   FillWord);
}

Expected<Launch> Launch::create(LoadedObject &Object, const Kernel &K,
                                const LaunchOptions &Options,
                                ArrayRef<Argument> Arguments) {
  Expected<Program &> Code = Object.program(K);
  if (!Code)
    return Code.takeError();
  const kernel_descriptor_t &D = K.Descriptor;
  Launch L(Object, *Code, K, Options);
  L.LDSSize = uint64_t(D.group_segment_fixed_size) + Options.DynamicLDS;
  L.ScratchSize = D.private_segment_fixed_size;
  if (D.kernel_code_properties & KERNEL_CODE_PROPERTY_USES_DYNAMIC_STACK)
    L.ScratchSize += Options.DynamicStack;
  L.ScratchSize = alignTo(L.ScratchSize, 4);
  if (Error E = L.checkSizes())
    return E;

  auto Allocate = [&](const char *Name, std::vector<uint8_t> Bytes,
                      Memory::Owner &Into) {
    return Object.memory()
        .allocateOwned(Name, std::move(Bytes), Memory::ReadOnly)
        .moveInto(Into);
  };
  if (Error E = Allocate("the queue", makeQueue(), L.QueueMemory))
    return E;
  if (Options.IsCooperative)
    if (Error E =
            Object.memory()
                .allocateOwned("the grid's barrier", L.makeGridBarrier(), 0)
                .moveInto(L.BarrierMemory))
      return E;
  if (Error E = L.fillKernarg(Arguments))
    return E;
  if (L.LDSSize > L.Target.MaxLDS)
    return createStringError(
        "the kernel needs too much LDS: " + Twine(L.LDSSize) + " bytes, and " +
        L.Target.Name + " has " + Twine(L.Target.MaxLDS));
  if (Error E = Allocate("the kernarg segment", L.Kernarg, L.KernargMemory))
    return E;
  if (Error E = Allocate("the dispatch packet", L.makePacket(), L.PacketMemory))
    return E;
  L.collectUserSGPRs();
  return L;
}

void Launch::initializeSystemSGPRs(Wave &W) const {
  uint32_t Enables = K.Descriptor.compute_pgm_rsrc2;
  const Dimensions &ID = W.Group.ID;
  if (Target.HasArchitectedScratch &&
      Enables & COMPUTE_PGM_RSRC2_ENABLE_PRIVATE_SEGMENT)
    W.setPair(FlatScratch, W.scratchBase());
  // On gfx1250 each wave has its own flat addresses of scratch.
  W.setPair(FlatScratchBase,
            PrivateAperture + (Target.IsGFX125 ? Make_64(W.Index, 0x1000) : 0));

  if (Target.Generation >= 12) {
    bool HasZ = Enables & COMPUTE_PGM_RSRC2_ENABLE_SGPR_WORKGROUP_ID_Z;
    W.SGPRs[TTMP0 + 6] = 0; // The place in a cluster.
    W.SGPRs[TTMP0 + 7] = ID[1] | (HasZ ? ID[2] << 16 : 0);
    W.SGPRs[TTMP0 + 8] = W.Index << 25;
    W.SGPRs[TTMP0 + 9] = ID[0];
    return;
  }

  unsigned Next = UserSGPRs.size();
  auto Add = [&](uint32_t Enable, uint32_t Value) {
    if (Enables & Enable)
      W.SGPRs[Next++] = Value;
  };
  Add(COMPUTE_PGM_RSRC2_ENABLE_SGPR_WORKGROUP_ID_X, ID[0]);
  Add(COMPUTE_PGM_RSRC2_ENABLE_SGPR_WORKGROUP_ID_Y, ID[1]);
  Add(COMPUTE_PGM_RSRC2_ENABLE_SGPR_WORKGROUP_ID_Z, ID[2]);
  Add(COMPUTE_PGM_RSRC2_ENABLE_SGPR_WORKGROUP_INFO,
      uint32_t(W.Index == 0) << 31 | divideCeil(W.Group.items(), W.Size));
  if (!Target.HasArchitectedScratch)
    Add(COMPUTE_PGM_RSRC2_ENABLE_PRIVATE_SEGMENT,
        W.scratchBase() - ScratchBase);
}

void Launch::initializeIDs(Wave &W) const {
  unsigned First = W.Index * W.Size;
  W.setPair(EXEC, maskTrailingOnes<uint64_t>(
                      std::min(W.Size, W.Group.items() - First)));
  unsigned Last = std::min(field(K.Descriptor.compute_pgm_rsrc2,
                                 COMPUTE_PGM_RSRC2_ENABLE_VGPR_WORKITEM_ID),
                           2u);
  Dimensions ID = W.Group.workItem(W.Index, 0);
  for (unsigned Lane : W.activeLanes()) {
    for (unsigned N = 0; N <= Last; ++N) {
      if (N && Target.HasPackedIDs)
        W.vgpr(0)[Lane] |= ID[N] << 10 * N;
      else
        W.vgpr(N)[Lane] = ID[N];
    }
    for (unsigned N = 0; N != 3 && ++ID[N] == W.Group.Size[N]; ++N)
      ID[N] = 0;
  }
}

void Launch::initialize(Wave &W) const {
  const kernel_descriptor_t &D = K.Descriptor;
  W.NextPC = descriptorAddress() + D.kernel_code_entry_byte_offset;
  // Firmware that preloads arguments skips the code that would load them.
  if (field(D.kernarg_preload, KERNARG_PRELOAD_SPEC_LENGTH) && !Target.IsGFX125)
    W.NextPC += 256;
  W.PC = W.NextPC;

  uint32_t Modes = D.compute_pgm_rsrc1;
  W.setModeField(ModeRound, 8,
                 Modes >> COMPUTE_PGM_RSRC1_FLOAT_ROUND_MODE_32_SHIFT);
  W.setModeField(ModeFP16Overflow, 1,
                 field(Modes, COMPUTE_PGM_RSRC1_GFX9_PLUS_FP16_OVFL));
  if (Target.Generation < 12) {
    W.setModeField(
        ModeDX10Clamp, 1,
        field(Modes, COMPUTE_PGM_RSRC1_GFX6_GFX11_ENABLE_DX10_CLAMP));
    W.setModeField(ModeIEEE, 1,
                   field(Modes, COMPUTE_PGM_RSRC1_GFX6_GFX11_ENABLE_IEEE_MODE));
  }

  copy(UserSGPRs, W.SGPRs.begin());
  initializeSystemSGPRs(W);
  initializeIDs(W);
}
