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
#define ROLLED _Pragma("nounroll")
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

struct __attribute__((aligned(4))) bytes {
  u8 x, y, z, w;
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

// An operation on the bfloats (A, B) and (C, D).
#ifdef __AMDGCN__
#define BFLOATS(A, B) (bf16x2){number_f32(A), number_f32(B)}
#define BFLOAT_PAIRS(A, B, OP, C, D)                                           \
  ({                                                                           \
    typedef __bf16 bf16x2 __attribute__((ext_vector_type(2)));                 \
    bf16x2 pair = BFLOATS(A, B) OP BFLOATS(C, D);                              \
    (f32x2){number_f32(pair.x), number_f32(pair.y)};                           \
  })
#else
#define BFLOAT_PAIRS(A, B, OP, C, D)                                           \
  (f32x2){as_bfloat(as_bfloat(A) OP as_bfloat(C)),                             \
          as_bfloat(as_bfloat(B) OP as_bfloat(D))}
#endif

// A fused multiply and add of vectors. The host would round halves to floats first.
#define FMA_f32 __builtin_elementwise_fma
#define FMA_f64 __builtin_elementwise_fma
#ifdef __AMDGCN__
#define FMA_f16 __builtin_elementwise_fma
#else
#define FMA_f16(A, B, C)                                                       \
  ({                                                                           \
    __auto_type factors = A;                                                   \
    __typeof__(factors) others = B, terms = C;                                 \
    for (u32 n = 0; n < __builtin_vectorelements(terms); ++n)                  \
      terms[n] = rounded_half((f64)factors[n] * others[n] + terms[n]);         \
    terms;                                                                     \
  })

// An inexact float is made odd, so that it cannot be a tie between two halves.
static f16 rounded_half(f64 x) {
  f32 near = x;
  u32 bits = u32_of_f32(near);
  if (near != x && x == x && bits % 2 == 0)
    bits += __builtin_fabs(x) > __builtin_fabs(near) ? 1 : -1;
  return f32_of_u32(bits);
}
#endif

// The host cannot do these on halves. A number is canonical as it is.
#ifndef __AMDGCN__
#define __builtin_elementwise_canonicalize(X) (X)
#define __builtin_frexpf16(X, POWER) (f16) __builtin_frexpf(X, POWER)
#define __builtin_ldexpf16(X, POWER) (f16) __builtin_ldexpf(X, POWER)
#endif

// Makes the registers that are left so few that values spill.
#ifdef __AMDGCN__
#define CLOBBER(...) __asm__ volatile("" ::: __VA_ARGS__)
#else
#define CLOBBER(...)
#endif

// Gives x, which the compiler cannot know: `zero` is an input.
INLINE u32 opaque(u32 x, u32 zero) { return x ^ zero; }

// A word that depends on every bit of x.
INLINE u32 scramble(u64 x) { return ((u32)x ^ (u32)x >> 13) * 41 + (u32)(x >> 32); }
