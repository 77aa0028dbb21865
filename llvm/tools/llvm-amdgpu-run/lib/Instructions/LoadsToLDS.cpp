//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Transfers between memory and LDS that pass no register, and loads that
/// transpose a tile.
///
//===----------------------------------------------------------------------===//

#include "Instructions/Addressing.h"
#include "Instructions/Semantics.h"
#include "llvm/Support/Endian.h"

using namespace llvm;
using namespace llvm::amdgpu_run;

static Location inLDS(uint32_t Address) {
  Location At{Location::LDS, Address};
  At.Writes = AccessKind::LoadToLDS;
  return At;
}

Action amdgpu_run::bindLoadToLDS(Instruction &I, Segment Kind,
                                 DataFormat Format) {
  Addressing Address(Kind);
  Address.takeVectorPart(I);
  Address.takeScalarPart(I, Format.Bytes);
  takeCachePolicy(I);
  if (Format.Part != DataFormat::Whole || Format.Bytes > 16)
    I.reject();
  return [=](Wave &W) {
    unsigned Bytes = 4 * Format.registers();
    uint32_t Start = (W.SGPRs[M0] & 0x3ffff) + Address.Offset;
    Address.forEachLane(W, [&](unsigned ID, const Location &From) {
      support::ulittle32_t Words[4];
      Words[0] = 0;
      From.read(W, Words, Format.Bytes);
      Words[0] = Format.extend(Words[0]);
      inLDS(Start + ID * PowerOf2Ceil(Bytes)).write(W, Words, Bytes);
    });
  };
}

/// On gfx1250 each lane has its own address in LDS.
static Action bindAsynchronous(Instruction &I, unsigned Bytes, bool IsLoad) {
  Addressing Address(Segment::Global);
  Operand Local = Address.takeTransfer(I, Bytes, IsLoad);
  return [=](Wave &W) {
    Address.forEachLane(W, [&](unsigned ID, const Location &Global) {
      Location Shared = inLDS(W.vgpr(Local)[ID] + Address.Offset);
      uint8_t Data[DataFormat::MaxBytes];
      (IsLoad ? Global : Shared).read(W, Data, Bytes);
      (IsLoad ? Shared : Global).write(W, Data, Bytes);
    });
  };
}

namespace {
/// Where an element of a transposing load comes from.
struct Origin {
  unsigned Lane;
  unsigned Element;
};
} // namespace

/// Each lane loads from its own address, and then the lanes trade elements.
static Binder transposing(unsigned ElementBytes,
                          Origin (*Find)(unsigned Lane, unsigned Element)) {
  return [=](Instruction &I, const GPU &Target) -> Action {
    bool IsLDS = I.Name.starts_with("ds_");
    Addressing Address(Segment::Global);
    Operand Dest = Address.takeTransfer(I, 1, /*IsLoad=*/true);
    // The layout of gfx12's wave64 form is not known.
    if (Target.Generation >= 12 && Target.WaveSize == 64)
      I.reject();
    return [=](Wave &W) {
      uint8_t Rows[MaxLanes][16] = {};
      unsigned Bytes = 4 * Dest.Count;
      Address.forEachLane(W, [&](unsigned ID, const Location &At) {
        (IsLDS ? inLDS(At.Address) : At).read(W, Rows[ID], Bytes);
      });
      for (unsigned ID : W.activeLanes()) {
        uint8_t Column[16];
        for (size_t N = 0; N != Bytes / ElementBytes; ++N) {
          auto [Lane, Element] = Find(ID, N);
          std::memcpy(Column + N * ElementBytes,
                      &Rows[Lane][size_t(Element) * ElementBytes],
                      ElementBytes);
        }
        for (size_t N = 0; N != Dest.Count; ++N)
          W.vgpr(Dest)[N * W.Size + ID] =
              support::endian::read32le(Column + 4 * N);
      }
    };
  };
}

void amdgpu_run::defineLoadsToLDS(Semantics &S) {
  DataFormat::forEach([&](StringRef Suffix, DataFormat Format) {
    for (Segment Kind : {Segment::Global, Segment::Scratch})
      S.define((Kind == Segment::Global ? "global" : "scratch") +
                   ("_load_lds_" + Suffix),
               [=](Instruction &I, const GPU &) {
                 return bindLoadToLDS(I, Kind, Format);
               });
    for (bool IsLoad : {false, true})
      S.define((IsLoad ? "global_load_async_to_lds_"
                       : "global_store_async_from_lds_") +
                   Suffix,
               [=](Instruction &I, const GPU &) {
                 return bindAsynchronous(I, Format.Bytes, IsLoad);
               });
  });
  S.define("ds_read_b64_tr_b16", transposing(2, [](unsigned ID, unsigned N) {
             return Origin{(ID & ~15) + ID / 4 % 4 + 4 * N, ID % 4};
           }));
  S.define("ds_read_b64_tr_b8", transposing(1, [](unsigned ID, unsigned N) {
             return Origin{(ID & ~15) + ID / 8 % 2 + 2 * N, ID % 8};
           }));
  S.define("global_load_tr_b128 global_load_tr16_b128 ds_load_tr16_b128",
           transposing(2, [](unsigned ID, unsigned N) {
             return Origin{(ID & ~7) + N, ID % 8};
           }));
}
