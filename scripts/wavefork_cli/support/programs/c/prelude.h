// What every generated function may use. It compiles for the GPU and for the host.

#pragma clang fp contract(off)

#define INLINE static inline __attribute__((always_inline))
#ifdef __AMDGCN__
#define GLOBAL __attribute__((address_space(1)))
#else
#define GLOBAL
#endif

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

// Gives x, which the compiler cannot know: `zero` is an input.
INLINE u32 opaque(u32 x, u32 zero) { return x ^ zero; }
