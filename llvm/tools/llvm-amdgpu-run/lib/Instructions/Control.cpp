//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Branches, calls, barriers, traps, and the MODE register.
///
//===----------------------------------------------------------------------===//

#include "Instructions/Semantics.h"

using namespace llvm;
using namespace llvm::amdgpu_run;

/// Binds an instruction whose only operand is the 16-bit field of its encoding.
static Binder withImmediate(void (*Execute)(Wave &, uint16_t)) {
  return [=](Instruction &I, const GPU &) -> Action {
    I.takeRest();
    return [=, Immediate = uint16_t(I.FirstWord)](Wave &W) {
      Execute(W, Immediate);
    };
  };
}

static void branch(Wave &W, uint16_t Words, bool Taken = true) {
  if (Taken)
    W.NextPC += 4 * SignExtend64<16>(Words);
}

static void checkBanksAtCall(const Wave &W) {
  if (W.Group.CheckBanks && W.Target.IsGFX125 && W.banks())
    W.fail(FaultKind::Banks, "the VGPR banks are 0x" +
                                 Twine::utohexstr(W.banks()) +
                                 " at a call or return");
}

static Action bindJump(Instruction &I, const GPU &) {
  Operand Link = I.Name.starts_with("s_swap") ? I.next() : Operand();
  Operand To = I.next().typed(I64);
  bool Relative = I.Name == "s_add_pc_i64";
  return [=](Wave &W) {
    checkBanksAtCall(W);
    uint64_t Address = W.read(To, 64) + (Relative ? W.NextPC : 0);
    W.write(Link, 64, W.NextPC);
    W.NextPC = Address;
  };
}

/// s_getpc saves the address of the next instruction; s_call then branches.
static Action bindSavePC(Instruction &I, const GPU &) {
  Operand Link = I.next();
  uint16_t Words = I.Name.starts_with("s_call") ? I.FirstWord : 0;
  I.takeRest();
  return [=](Wave &W) {
    W.write(Link, 64, W.NextPC);
    branch(W, Words);
  };
}

static void defineBranches(Semantics &S) {
  auto Define = [&](StringRef Name, void (*Execute)(Wave &, uint16_t)) {
    S.define(Name, withImmediate(Execute));
  };
  Define("s_branch", [](Wave &W, uint16_t N) { branch(W, N); });
  Define("s_cbranch_scc0", [](Wave &W, uint16_t N) { branch(W, N, !W.SCC); });
  Define("s_cbranch_scc1", [](Wave &W, uint16_t N) { branch(W, N, W.SCC); });
  Define("s_cbranch_vccz",
         [](Wave &W, uint16_t N) { branch(W, N, !W.laneMask(VCC)); });
  Define("s_cbranch_vccnz",
         [](Wave &W, uint16_t N) { branch(W, N, W.laneMask(VCC)); });
  Define("s_cbranch_execz",
         [](Wave &W, uint16_t N) { branch(W, N, !W.exec()); });
  Define("s_cbranch_execnz",
         [](Wave &W, uint16_t N) { branch(W, N, W.exec()); });
  Define("s_endpgm", [](Wave &W, uint16_t) { W.end(); });
  Define("s_trap", [](Wave &W, uint16_t N) {
    // This one is for a debugger, and there is none.
    constexpr uint16_t DebugTrap = 3;
    if (N != DebugTrap)
      W.fail(FaultKind::Trap, "trap " + Twine(N));
  });
  Define("s_sethalt", [](Wave &W, uint16_t N) {
    if (N)
      W.fail(FaultKind::Trap, "the wave halts");
  });
  Define("s_code_end", [](Wave &W, uint16_t) {
    W.fail(FaultKind::NotCode, "ran past the end of the code");
  });
  S.define("s_setpc_b64 s_set_pc_i64 s_swappc_b64 s_swap_pc_i64 s_add_pc_i64",
           bindJump);
  S.define("s_getpc_b64 s_get_pc_i64 s_call_b64 s_call_i64", bindSavePC);
}

static Action bindBarrier(Instruction &I, const GPU &) {
  bool Signals = I.Name != "s_barrier_wait";
  bool Waits = !I.Name.contains("signal");
  bool TellsFirst = I.Name.ends_with("isfirst");
  // Only the workgroup's own barrier, number -1, is supported.
  if (I.operandsLeft() && uint16_t(I.next().Value) != 0xffff)
    I.reject();
  return [=](Wave &W) {
    if (TellsFirst)
      W.SCC = !W.Group.Arrived;
    if (Signals)
      W.signalBarrier();
    if (Waits)
      W.waitForBarrier();
  };
}

namespace {
/// The field of a hardware register that s_getreg or s_setreg names.
struct HardwareField {
  enum RegisterID : uint8_t {
    Mode = 1,
    TrapStatus = 3,
    Place = 4,
    FlatScratchLow = 20,
    FlatScratchHigh = 21,
    Place1 = 23,
    Place2 = 24,
    SchedulingMode = 26,
    ClusterStatus = 28,
    Cycles = 29,
    CyclesHigh = 30
  };

  explicit HardwareField(uint16_t Encoding)
      : ID(Encoding & 63), Offset(Encoding >> 6 & 31),
        Mask(maskTrailingOnes<uint32_t>((Encoding >> 11) + 1) << Offset) {}

  bool isClock(const GPU &Target) const {
    return Target.Generation >= 10 && (ID == Cycles || ID == CyclesHigh);
  }
  bool isPlace(const GPU &Target) const {
    // gfx942 has the number of its die where gfx10 has FLAT_SCRATCH.
    if (Target.Generation == 9)
      return ID == Place || (Target.IsGFX94 && ID == FlatScratchLow);
    return ID == Place1 || ID == Place2;
  }

  /// Gives the register, if it is one that holds what was written to it.
  /// Any other is a fault.
  uint32_t *storage(Wave &W) const {
    if (ID == Mode)
      return &W.Mode;
    if (ID == TrapStatus)
      return &W.TrapStatus;
    if ((ID == FlatScratchLow || ID == FlatScratchHigh) &&
        W.Target.Generation == 10)
      return &W.SGPRs[FlatScratch + ID - FlatScratchLow];
    W.fail(FaultKind::Unsupported,
           "unsupported hardware register " + Twine(ID));
    return nullptr;
  }

  unsigned ID;
  unsigned Offset;
  uint32_t Mask;
};
} // namespace

static Action bindGetreg(Instruction &I, const GPU &Target) {
  HardwareField Field(I.FirstWord);
  Operand Dest = I.next();
  I.takeRest();
  if (Field.isClock(Target))
    return [=](Wave &W) {
      uint64_t Cycles = readClock(W);
      uint32_t Word =
          Field.ID == HardwareField::CyclesHigh ? Hi_32(Cycles) : Cycles;
      W.write(Dest, 32, (Word & Field.Mask) >> Field.Offset);
    };
  // Every wave runs in the first place of the first compute unit.
  if (Field.isPlace(Target))
    return [=](Wave &W) { W.write(Dest, 32, 0); };
  // Workgroups are never launched in clusters.
  if (Target.IsGFX125 && Field.ID == HardwareField::ClusterStatus)
    return [=](Wave &W) { W.write(Dest, 32, 0); };
  return [=](Wave &W) {
    if (const uint32_t *Register = Field.storage(W))
      W.write(Dest, 32, (*Register & Field.Mask) >> Field.Offset);
  };
}

static Action bindSetreg(Instruction &I, const GPU &Target) {
  HardwareField Field(I.FirstWord);
  Operand Src = I.next().typed(U32);
  I.takeRest();
  if (Target.Generation >= 12 && Field.ID == HardwareField::SchedulingMode)
    return [](Wave &) {};
  return [=](Wave &W) {
    uint32_t Value = W.read(Src, 32), *Register = Field.storage(W);
    if (!Register)
      return;
    *Register =
        (*Register & ~Field.Mask) | (Value << Field.Offset & Field.Mask);
    if (Field.ID == HardwareField::Mode && W.Target.HasSetregErrata) {
      W.setModeField(ModeBanks, 8, Value >> ModeBanks);
      W.StepAfterSetreg = W.Steps + 1;
    }
  };
}

static void setBanks(Wave &W, uint16_t Immediate) {
  if (W.Steps == W.StepAfterSetreg) {
    if (W.Group.CheckBanks)
      W.fail(FaultKind::Banks,
             "s_set_vgpr_msb is dropped directly after a write to MODE");
    return;
  }
  if (W.Group.CheckBanks && Immediate >> 8 != W.banks())
    W.fail(FaultKind::Banks,
           "the high byte does not hold the previous VGPR banks, 0x" +
               Twine::utohexstr(W.banks()));
  W.setModeField(ModeBanks, 8, rotl<uint8_t>(Immediate, 2));
}

static void setIndexedPositions(Wave &W, uint16_t Positions) {
  W.SGPRs[M0] = (W.SGPRs[M0] & ~0xf000) | (Positions & 15) << 12;
}

static Action bindSetIndex(Instruction &I, const GPU &) {
  bool TurnsOn = I.Name.ends_with("_on");
  uint8_t Positions = I.FirstWord >> 8;
  Operand Index = I.next().typed(U32);
  I.takeRest();
  return [=](Wave &W) {
    W.SGPRs[M0] = (W.SGPRs[M0] & ~0xff) | (W.read(Index, 32) & 0xff);
    if (TurnsOn) {
      setIndexedPositions(W, Positions);
      W.setModeField(ModeGPRIndex, 1, 1);
    }
  };
}

static void defineMode(Semantics &S) {
  S.define("s_getreg_b32", bindGetreg);
  S.define("s_setreg_b32 s_setreg_imm32_b32", bindSetreg);
  S.define("s_set_vgpr_msb", withImmediate(setBanks));
  S.define("s_round_mode", withImmediate([](Wave &W, uint16_t Value) {
             W.setModeField(ModeRound, 4, Value);
           }));
  S.define("s_denorm_mode", withImmediate([](Wave &W, uint16_t Value) {
             W.setModeField(ModeDenorm, 4, Value);
           }));
  S.define("s_set_gpr_idx_on s_set_gpr_idx_idx", bindSetIndex);
  S.define("s_set_gpr_idx_mode", withImmediate(setIndexedPositions));
  S.define("s_set_gpr_idx_off", withImmediate([](Wave &W, uint16_t) {
             W.setModeField(ModeGPRIndex, 1, 0);
           }));
}

/// Every instruction completes before the next, and there are no caches.
static void defineTimingOnly(Semantics &S) {
  Binder Nothing = withImmediate([](Wave &, uint16_t) {});
  S.define("s_sleep s_sleep_var",
           withImmediate([](Wave &W, uint16_t) { W.sleep(); }));
  // These order a wave's stores before its loads, also for other threads.
  S.define(
      "buffer_gl0_inv buffer_gl1_inv buffer_inv buffer_invl2 buffer_wbl2 "
      "buffer_wbinvl1 buffer_wbinvl1_vol global_inv global_wb global_wbinv",
      withImmediate([](Wave &, uint16_t) {
        std::atomic_thread_fence(std::memory_order_seq_cst);
      }));
  S.define("s_nop v_nop ds_nop s_clause s_delay_alu "
           "s_wakeup s_setprio s_setprio_inc_wg s_incperflevel s_decperflevel "
           "s_version s_waitcnt s_waitcnt_depctr s_waitcnt_expcnt "
           "s_waitcnt_lgkmcnt s_waitcnt_vmcnt s_waitcnt_vscnt s_wait_alu "
           "s_wait_idle s_wait_loadcnt s_wait_storecnt s_wait_dscnt "
           "s_wait_kmcnt s_wait_expcnt s_wait_samplecnt s_wait_bvhcnt "
           "s_wait_xcnt s_wait_asynccnt s_wait_tensorcnt s_wait_loadcnt_dscnt "
           "s_wait_storecnt_dscnt",
           Nothing);
  S.define("s_icache_inv s_dcache_inv s_dcache_inv_vol s_dcache_wb "
           "s_dcache_wb_vol s_gl1_inv s_inst_prefetch "
           "s_set_inst_prefetch_distance s_prefetch_inst s_prefetch_data "
           "s_prefetch_inst_pc_rel s_prefetch_data_pc_rel "
           "s_buffer_prefetch_data global_prefetch_b8 flat_prefetch_b8",
           Nothing);
}

void amdgpu_run::defineControl(Semantics &S) {
  defineBranches(S);
  defineMode(S);
  defineTimingOnly(S);
  S.define("s_barrier s_barrier_signal s_barrier_signal_isfirst s_barrier_wait",
           bindBarrier);
}
