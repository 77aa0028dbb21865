//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The host's side of the hostcall protocol.
///
//===----------------------------------------------------------------------===//

#include "Machine/Services.h"
#include "Machine/Printf.h"
#include "Machine/SharedBytes.h"
#include "Machine/Wave.h"
#include <cstdio>

using namespace llvm;
using namespace llvm::amdgpu_run;

namespace {
/// A link to a packet is its index, with a count of its uses above.
struct Header {
  uint64_t Next;
  uint64_t ActiveLanes;
  uint32_t Service;
  std::atomic<uint32_t> IsWaiting;
};

struct HostcallBuffer {
  uint64_t HeadersAddress;
  uint64_t PayloadsAddress;
  uint64_t DoorbellAddress;
  uint64_t FreeStack;
  std::atomic<uint64_t> ReadyStack;
  uint64_t IndexMask;
  /// A signal. It has no mailbox, so ringing it raises no interrupt.
  uint64_t Doorbell[8];
  Header Headers[MaxResidentWaves];
  uint64_t Payloads[MaxResidentWaves][MaxLanes][8];
};

enum ServiceID : uint8_t { Printf = 2, DeviceMemory = 3 };
} // namespace

Expected<uint64_t> Services::hostcallBuffer() {
  std::lock_guard<std::mutex> Guard(Lock);
  if (Buffer)
    return Buffer->Address;
  Expected<uint64_t> Address =
      Global.allocateZeros("the hostcall buffer", sizeof(HostcallBuffer));
  if (!Address)
    return Address;
  Buffer = Global.nearest(*Address);
  auto &B = *reinterpret_cast<HostcallBuffer *>(Buffer->Bytes.data());
  B.HeadersAddress = *Address + offsetof(HostcallBuffer, Headers);
  B.PayloadsAddress = *Address + offsetof(HostcallBuffer, Payloads);
  B.DoorbellAddress = *Address + offsetof(HostcallBuffer, Doorbell);
  B.Doorbell[0] = 1;
  B.IndexMask = MaxResidentWaves - 1;
  // A link of zero ends a stack, so packet 0 starts with a count of one.
  B.FreeStack = MaxResidentWaves;
  for (unsigned N = 0; N != MaxResidentWaves - 1; ++N)
    B.Headers[N].Next = N + 1;
  return Address;
}

Expected<uint64_t> Services::heap() {
  constexpr uint64_t HeapSize = 1 << 17;
  std::lock_guard<std::mutex> Guard(Lock);
  if (!Heap)
    if (Error E = Global.allocateZeros("the heap", HeapSize).moveInto(Heap))
      return E;
  return Heap;
}

void Services::receivePrintf(MutableArrayRef<uint64_t> Words) {
  constexpr uint64_t Begins = 1, Ends = 2;
  uint64_t &Descriptor = Words[0];
  if (Descriptor & Begins)
    Descriptor = (Descriptor & 0xff & ~Begins) | NextMessage++ << 8;
  uint64_t ID = Descriptor >> 8;
  std::vector<uint64_t> &Message = Messages[ID];
  append_range(Message, Words.slice(1, Descriptor >> 5 & 7));
  if (!(Descriptor & Ends))
    return;
  if (!Message.empty()) {
    // The C streams keep this text in order with the host program's own.
    std::FILE *Stream = Message.front() & 1 ? stderr : stdout;
    std::string Text = formatPrintf(ArrayRef(Message).drop_front());
    Descriptor = std::fwrite(Text.data(), 1, Text.size(), Stream);
    std::fflush(Stream);
  }
  Messages.erase(ID);
}

Error Services::answer(uint32_t Service, MutableArrayRef<uint64_t> Words) {
  if (Service == Printf)
    receivePrintf(Words);
  else if (Service != DeviceMemory)
    return createStringError("unsupported hostcall service " + Twine(Service));
  else if (Words[0])
    return Global.free(Words[0]);
  else
    Words[0] = expectedToOptional(
                   Global.allocateZeros("memory from device malloc", Words[1]))
                   .value_or(0);
  return Error::success();
}

Expected<bool> Services::serve() {
  std::lock_guard<std::mutex> Guard(Lock);
  if (!Buffer)
    return false;
  auto &B = *reinterpret_cast<HostcallBuffer *>(Buffer->Bytes.data());
  SmallVector<unsigned> Ready;
  for (uint64_t Link = B.ReadyStack.exchange(0);
       Link && Ready.size() != MaxResidentWaves;
       Link = B.Headers[Ready.back()].Next)
    Ready.push_back(Link % MaxResidentWaves);
  for (unsigned N : reverse(Ready)) {
    Header &H = B.Headers[N];
    for (unsigned ID : Lanes(H.ActiveLanes))
      if (Error E = answer(H.Service, B.Payloads[N][ID]))
        return E;
    H.IsWaiting = 0;
  }
  return !Ready.empty();
}
