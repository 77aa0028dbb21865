# The overlay build's libLLVM, in which the backend's combines, selectors, folds and
# peepholes count their lines. `fuzz --coverage` uses it.
cmake_minimum_required(VERSION 3.25)
project(WaveforkCoverage C CXX)

set(WAVEFORK_PLAIN "" CACHE PATH "The overlay build's objects")

include(../overlay/Settings.cmake)
include(../overlay/Link.cmake)

set(backend "${TREE}/llvm/lib/Target/AMDGPU")
set(sources
  AMDGPUAtomicOptimizer AMDGPUCodeGenPrepare AMDGPUCombinerHelper
  AMDGPUISelDAGToDAG AMDGPUISelLowering AMDGPUInstCombineIntrinsic
  AMDGPUInstructionSelector AMDGPULateCodeGenPrepare AMDGPUPostLegalizerCombiner
  AMDGPUPreLegalizerCombiner AMDGPURegBankCombiner GCNDPPCombine SIFixSGPRCopies
  SIFoldOperands SIISelLowering SIInstrInfo SILoadStoreOptimizer
  SIOptimizeExecMasking SIOptimizeExecMaskingPreRA SIPeepholeSDWA SIPreEmitPeephole
  SIShrinkInstructions)
list(TRANSFORM sources REPLACE "(.+)" "${backend}/\\1.cpp")
file(GLOB_RECURSE tuning CONFIGURE_DEPENDS "${backend}/Wavefork/Tuning/*.cpp")
list(APPEND sources ${tuning})
file(GENERATE OUTPUT sources.txt CONTENT "${sources}")

add_library(counting OBJECT ${sources})
target_include_directories(counting PRIVATE "${backend}" "${WAVEFORK_PLAIN}/AMDGPU")
target_compile_options(counting PRIVATE -O0 -w -fprofile-instr-generate
  -fcoverage-mapping "-fcoverage-prefix-map=${TREE}/=${TREE}/")
target_precompile_headers(counting PRIVATE ../overlay/Precompiled.h)

read_plain_inputs(LLVM objects)
set(archives ${objects})
list(FILTER objects INCLUDE REGEX "\\.o$")
list(FILTER archives INCLUDE REGEX "\\.a$")
foreach(source IN LISTS sources)
  cmake_path(GET source FILENAME name)
  list(FILTER objects EXCLUDE REGEX "/${name}\\.o$")
endforeach()

add_replacement_library(library LLVM OBJECTS $<TARGET_OBJECTS:counting> ${objects}
  ARCHIVES ${archives} LINK -fprofile-instr-generate ${LIBLLVM_DEPENDENCIES})
set_target_properties(library PROPERTIES LIBRARY_OUTPUT_DIRECTORY lib)
