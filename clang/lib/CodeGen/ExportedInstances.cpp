///
/// \file
/// Instances of templates that the stock libclang-cpp exports, and that the
/// patched files of this library no longer use.
///
//===----------------------------------------------------------------------===//

#include "llvm/ADT/SmallVector.h"
#include "llvm/IR/User.h"
#include "llvm/IR/ValueHandle.h"

namespace llvm {

using Replacement = std::pair<WeakTrackingVH, Value *>;

template SmallVectorImpl<User *> &
SmallVectorImpl<User *>::operator=(SmallVectorImpl<User *> &&);
template void SmallVectorTemplateBase<SmallVector<User *, 8>>::grow(size_t);
template void
SmallVectorTemplateBase<Replacement>::moveElementsForGrow(Replacement *);

} // namespace llvm
