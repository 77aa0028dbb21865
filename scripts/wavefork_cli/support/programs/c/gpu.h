// The GPU's own operations, and the host's models of them. It follows prelude.h.

// What other lanes make of an expression in `lane`. Lanes meet in groups of 8, and
// for a ballot of 32, so the wave size does not matter.
#ifdef __AMDGCN__
#define IN_LANE(FROM, X) (u32) __builtin_amdgcn_ds_bpermute(4 * (FROM), X)
#define IN_PAIR(X) (u32) __builtin_amdgcn_update_dpp(0, (i32)(X), 0xb1, 15, 15, 1)
#define IN_MIRROR(X) (u32) __builtin_amdgcn_mov_dpp((i32)(X), 0x141, 15, 15, 1)
#define IN_SWIZZLE(X) (u32) __builtin_amdgcn_ds_swizzle(X, 0x101f)
#define BALLOT(X)                                                              \
  (u32)(__builtin_amdgcn_ballot_w64(X) >> lane % __builtin_amdgcn_wavefrontsize() / 32 * 32)
#define BALLOT_IF(IF, X) ({ u32 mask = 0; if (IF) mask = BALLOT(X); mask; })
#else
#define IN_LANE(FROM, X) ({ u32 other = FROM; ({ u32 lane = other; (u32)(X); }); })
#define IN_PAIR(X) IN_LANE(lane ^ 1, X)
#define IN_MIRROR(X) IN_LANE(lane ^ 7, X)
#define IN_SWIZZLE(X) IN_LANE(lane ^ 4, X)
#define BALLOT(X)                                                              \
  ({                                                                           \
    u32 mask = 0, first = lane & 32;                                           \
    for (u32 lane = first; lane < first + 32 && lane < LANES; ++lane)          \
      mask |= (u32)!!(X) << lane % 32;                                         \
    mask;                                                                      \
  })
#define BALLOT_IF(IF, X) (IF ? BALLOT(IF && X) : 0)
#endif

// X from the lane that a DPP control names. A lane that is masked keeps OLD, and so
// does one without an active source, unless BOUND gives it 0.
#ifdef __AMDGCN__
#define DPP(T, OLD, X, ...) (T) __builtin_amdgcn_update_dpp((T)(OLD), (T)(X), __VA_ARGS__)
#else
#define DPP(T, OLD, X, CONTROL, ROWS, BANKS, BOUND)                            \
  ({                                                                           \
    u32 from = dpp_source(lane, CONTROL);                                      \
    int writes = ROWS >> lane / 16 & BANKS >> lane / 4 % 4 & 1;                \
    writes && from < LANES ? ({ u32 lane = from; (T)(X); })                    \
                           : writes && BOUND ? 0 : (T)(OLD);                   \
  })

static u32 dpp_source(u32 lane, u32 control) {
  u32 row = lane & ~15, place = lane % 16, count = control % 16;
  if (control < 0x100)
    return (lane & ~3) + (control >> lane % 4 * 2 & 3);
  if (control < 0x110)
    return place + count < 16 ? lane + count : LANES;
  if (control < 0x120)
    return place >= count ? lane - count : LANES;
  if (control < 0x130)
    return row + (place - count) % 16;
  return lane ^ (control == 0x140 ? 15 : 7);
}
#endif

// Every lane of the workgroup runs the statement before any goes on.
#ifdef __AMDGCN__
#define EACH_LANE(...)                                                         \
  __VA_ARGS__                                                                  \
  __builtin_amdgcn_fence(__ATOMIC_RELEASE, "workgroup");                       \
  __builtin_amdgcn_s_barrier();                                                \
  __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "workgroup");
#else
#define EACH_LANE(...) for (u32 lane = 0; lane < LANES; ++lane) { __VA_ARGS__ }
#endif
#define ADD_TO(SUM, X) __atomic_fetch_add(&SUM, X, __ATOMIC_RELAXED)

// Reads the inputs at the sum of two offsets, of which all lanes share the second.
#ifdef __AMDGCN__
#ifdef __GFX9__
#define GFX9_OR_LATER(A, B) A
#else
#define GFX9_OR_LATER(A, B) B
#endif
#ifdef __gfx1250__
#define BUFFER_FLAGS 0
#else
#define BUFFER_FLAGS GFX9_OR_LATER(0x20000, 0x31014000)
#endif
#define BUFFER_LOAD(T, BITS, OWN, COMMON)                                      \
  __builtin_amdgcn_raw_buffer_load_b##BITS(                                    \
      __builtin_amdgcn_make_buffer_rsrc((void *)in, 0, 512, BUFFER_FLAGS),     \
      OWN, COMMON, 0)
#else
#define BUFFER_LOAD(T, BITS, OWN, COMMON)                                      \
  ({                                                                           \
    T loaded = 0;                                                              \
    __builtin_memcpy(&loaded, (const u8 *)in + (OWN) + (COMMON), BITS / 8);    \
    loaded;                                                                    \
  })
#endif

// The host has no models of the rest.
#ifdef __AMDGCN__
DEVICE u32 write_lane(u32, u32, u32) __asm("llvm.amdgcn.writelane.i32");
DEVICE u32 mul_u24(u32, u32) __asm("llvm.amdgcn.mul.u24.i32");
DEVICE u32 mul_i24(u32, u32) __asm("llvm.amdgcn.mul.i24.i32");
DEVICE f32 mul_legacy(f32, f32) __asm("llvm.amdgcn.fmul.legacy");

// A GPU without the instruction adds the operands.
#define DOT(NAME, ...) DOT_##NAME(NAME, __VA_ARGS__)
#define WITH_DOT(NAME, ...) __builtin_amdgcn_##NAME(__VA_ARGS__)
#define WITHOUT_DOT(NAME, A, B, C, CLAMP) (A + B + C)
#if __has_builtin(__builtin_amdgcn_udot4)
#define DOT_udot4 WITH_DOT
#define DOT_udot8 WITH_DOT
#else
#define DOT_udot4 WITHOUT_DOT
#define DOT_udot8 WITHOUT_DOT
#endif
#if __has_builtin(__builtin_amdgcn_sdot4)
#define DOT_sdot4 WITH_DOT
#define DOT_sdot8 WITH_DOT
#else
#define DOT_sdot4 WITHOUT_DOT
#define DOT_sdot8 WITHOUT_DOT
#endif
#endif
