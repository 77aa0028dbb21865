// What Forward.c needs from each library's own source.

#ifndef WAVEFORK_HIP_FORWARD_H
#define WAVEFORK_HIP_FORWARD_H

/// Stands for a function of any type. It is only ever jumped to.
typedef void (*Function)(void);

/// What the function of this name does on a machine without ROCm, or null if
/// all that it has to do is to fail.
Function findWithoutROCm(const char *Name);

/// The status of a call on a machine without ROCm.
extern const int StatusWithoutROCm;

/// The status of a call that the machine's ROCm is too old for.
extern const int StatusIfMissing;

#endif // WAVEFORK_HIP_FORWARD_H
