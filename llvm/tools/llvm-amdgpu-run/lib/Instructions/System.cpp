//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Instructions that reach beyond the workgroup: clocks, messages, and the
/// barrier of a whole grid.
///
//===----------------------------------------------------------------------===//

#include "Instructions/Semantics.h"
#include "Machine/Wave.h"

using namespace llvm;
using namespace llvm::amdgpu_run;

/// The clock of constant rate ticks at 100 MHz, and the shader clock at 2 GHz.
static constexpr unsigned CyclesPerTick = 20;

static Action readClockInto(const Operand &Dest, unsigned Divisor) {
  return
      [=](Wave &W) { W.write(Dest, 32 * Dest.Count, readClock(W) / Divisor); };
}

static Action bindClock(Instruction &I, const GPU &) {
  return readClockInto(I.next(), I.Name == "s_memrealtime" ? CyclesPerTick : 1);
}

static Action bindQuestion(Instruction &I, const GPU &) {
  Operand Dest = I.next();
  if (I.takeFlag("sendmsg(MSG_RTN_GET_REALTIME)"))
    return readClockInto(Dest, CyclesPerTick);
  // There is one queue, on one shader engine.
  if (!I.takeFlag("sendmsg(MSG_RTN_GET_DOORBELL)") &&
      !I.takeFlag("sendmsg(MSG_RTN_GET_SE_AID_ID)"))
    I.reject();
  return [=](Wave &W) { W.write(Dest, 32 * Dest.Count, 0); };
}

static Action bindMessage(Instruction &I, const GPU &) {
  if (I.takeFlag("sendmsg(MSG_INTERRUPT)"))
    return [](Wave &W) {
      W.fail(FaultKind::Trap, "the wave interrupts the host");
    };
  if (!I.takeFlag("sendmsg(MSG_DEALLOC_VGPRS)"))
    I.reject();
  return [](Wave &) {};
}

/// One wave of each workgroup arrives, with the number of the others.
static Action bindGridBarrier(Instruction &I, const GPU &) {
  Operand Others = I.nextVector(Slot::Src0);
  I.takeFlag("gds");
  return [=](Wave &W) {
    if (!W.GridTicket) {
      uint64_t All =
          uint64_t(W.vgpr(Others)[countr_zero(W.exec()) % W.Size]) + 1;
      W.GridTicket = (W.Group.GridArrivals++ / All + 1) * All;
      W.Group.MadeProgress = true;
    }
    if (W.Group.GridArrivals >= W.GridTicket) {
      W.GridTicket = 0;
      return;
    }
    W.NextPC = W.PC;
    W.sleep();
  };
}

void amdgpu_run::defineSystem(Semantics &S) {
  S.define("s_memtime s_memrealtime s_get_shader_cycles_u64", bindClock);
  S.define("s_sendmsg_rtn_b32 s_sendmsg_rtn_b64", bindQuestion);
  S.define("s_sendmsg", bindMessage);
  S.define("ds_gws_barrier", bindGridBarrier);
}
