// What every generated function may use. It compiles for the GPU and for the host.

#pragma clang fp contract(off)

#ifdef __HIP__
#define DEVICE __attribute__((device))
#define KERNEL extern "C" __attribute__((global))
#define GLOBAL
#define LOCAL
#define SHARED static __attribute__((shared))
#elif defined(__OPENCL_C_VERSION__)
#define DEVICE
#define KERNEL kernel
#define GLOBAL global
#define LOCAL global
#define SHARED static global
#elif defined(__AMDGCN__)
#define DEVICE
#define KERNEL __attribute__((amdgpu_kernel))
#define GLOBAL __attribute__((address_space(1)))
#define LOCAL __attribute__((address_space(3)))
#define SHARED static LOCAL __attribute__((loader_uninitialized))
#else
#define DEVICE
#define GLOBAL
#define LOCAL
#define SHARED static
#endif

#define INLINE DEVICE static inline __attribute__((always_inline))
#define CALLED DEVICE static __attribute__((noinline))
#define restrict __restrict

// More than a wave of 32, and less than one of 64.
#define LANES 40

#define VECTOR(T, N) typedef T T##x##N __attribute__((ext_vector_type(N)));
#define TYPE(T, BASE)                                                          \
  typedef BASE T;                                                              \
  VECTOR(T, 2) VECTOR(T, 3) VECTOR(T, 4) VECTOR(T, 8)

TYPE(u8, unsigned char)
TYPE(i8, signed char)
TYPE(u16, unsigned short)
TYPE(i16, short)
TYPE(u32, unsigned)
TYPE(i32, int)
TYPE(u64, unsigned long)
TYPE(i64, long)
TYPE(f16, _Float16)
TYPE(f32, float)
TYPE(f64, double)

struct words {
  u32 x, y, z;
};

struct mixed {
  u16 x;
  u8 y, z;
  u16 w;
};

#define BITCAST(TO, FROM)                                                      \
  INLINE TO TO##_of_##FROM(FROM x) {                                           \
    TO result;                                                                 \
    __builtin_memcpy(&result, &x, sizeof result);                              \
    return result;                                                             \
  }

// The sign and the payload of a NaN are not defined, so neither may be seen.
#define FLOAT(F, U, NAN_BITS)                                                  \
  BITCAST(F, U)                                                                \
  BITCAST(U, F)                                                                \
  INLINE u64 bits_##F(F x) { return x != x ? NAN_BITS : U##_of_##F(x); }       \
  INLINE F number_##F(F x) { return x != x ? (F)1.5 : x; }

FLOAT(f16, u16, 0x7e00)
FLOAT(f32, u32, 0x7fc00000)
FLOAT(f64, u64, 1)

// Only numbers are converted, as the host and the GPU may quiet a NaN differently.
#ifdef __AMDGCN__
INLINE f32 as_bfloat(f32 x) { return (__bf16)number_f32(x); }
#else
INLINE f32 as_bfloat(f32 x) {
  u32 bits = u32_of_f32(number_f32(x));
  return f32_of_u32((bits + 0x7fff + (bits >> 16 & 1)) & 0xffff0000);
}
#endif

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

// Makes the registers that are left so few that values spill.
#ifdef __AMDGCN__
#define CLOBBER(...) __asm__ volatile("" ::: __VA_ARGS__)
#else
#define CLOBBER(...)
#endif

// Gives x, which the compiler cannot know: `zero` is an input.
INLINE u32 opaque(u32 x, u32 zero) { return x ^ zero; }
