// The loops that time the interpreter. The host runs the same, lane by lane.

#ifdef __AMDGCN__
#define GLOBAL __attribute__((address_space(1)))
#else
#define GLOBAL
#endif

typedef _Float16 Pair __attribute__((ext_vector_type(2)));

static unsigned integer(GLOBAL unsigned *Own, unsigned X, unsigned Rounds) {
  for (unsigned N = 0; N != Rounds; ++N)
    X = (X * 1664525 + N) ^ (X >> 7);
  return X;
}

static unsigned single(GLOBAL unsigned *Own, unsigned X, unsigned Rounds) {
  float A = X, B = 1;
  for (unsigned N = 0; N != Rounds; ++N) {
    A = A * 0.75f + B;
    B = B * 0.5f + A * 0.125f;
  }
  return A + B;
}

static unsigned half(GLOBAL unsigned *Own, unsigned X, unsigned Rounds) {
  Pair A = X % 64, B = 1;
  for (unsigned N = 0; N != Rounds; ++N) {
    A = A * (_Float16)0.75 + B;
    B = B * (_Float16)0.5 + A * (_Float16)0.125;
  }
  return A.x + B.y;
}

static unsigned memory(GLOBAL unsigned *Own, unsigned X, unsigned Rounds) {
  volatile unsigned Private[8] = {};
  for (unsigned N = 0; N != Rounds; ++N) {
    Private[N % 8] = *(volatile GLOBAL unsigned *)Own + X;
    *(volatile GLOBAL unsigned *)Own = Private[(N + 3) % 8];
  }
  return *Own;
}

#ifdef __AMDGCN__
__attribute__((amdgpu_kernel)) void loop(GLOBAL unsigned *Out,
                                         unsigned Rounds) {
  unsigned Item =
      __builtin_amdgcn_workgroup_id_x() * 64 + __builtin_amdgcn_workitem_id_x();
  Out[Item] = LOOP(Out + Item, Item, Rounds);
}
#else
static volatile unsigned Result;

int main(void) {
  for (unsigned Item = 0; Item != ITEMS; ++Item) {
    unsigned Own = 0;
    Result = LOOP(&Own, Item, ROUNDS);
  }
}
#endif
