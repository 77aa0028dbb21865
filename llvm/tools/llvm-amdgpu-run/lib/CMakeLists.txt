# The interpreter as a library. Each folder is a layer, which includes only
# those before it: Numeric, CodeObject, Decode, Matrix, Machine, Instructions,
# Fast, Device.
#
# This is not add_llvm_library, which in the overlay build would link the stock
# libLLVM and install the archive.
add_library(AMDGPUInterpreter STATIC
  CodeObject/Bundle.cpp
  CodeObject/CodeObject.cpp
  CodeObject/SourceLines.cpp
  Decode/Disassembler.cpp
  Decode/Instruction.cpp
  Decode/Registers.cpp
  Device/Device.cpp
  Fast/FastALU.cpp
  Fast/FastMemory.cpp
  Fast/FastPaths.cpp
  Instructions/ALU.cpp
  Instructions/Access.cpp
  Instructions/Addressing.cpp
  Instructions/Atomic.cpp
  Instructions/Compare.cpp
  Instructions/Control.cpp
  Instructions/CrossLane.cpp
  Instructions/DPP.cpp
  Instructions/Float.cpp
  Instructions/LDS.cpp
  Instructions/LoadsToLDS.cpp
  Instructions/Matrix.cpp
  Instructions/MixedPrecision.cpp
  Instructions/Operation.cpp
  Instructions/ScalarInteger.cpp
  Instructions/ScalarMemory.cpp
  Instructions/Semantics.cpp
  Instructions/SmallFloats.cpp
  Instructions/System.cpp
  Instructions/TypedBuffer.cpp
  Instructions/VectorInteger.cpp
  Instructions/VectorMemory.cpp
  Machine/Executor.cpp
  Machine/Fault.cpp
  Machine/Launch.cpp
  Machine/LoadedObject.cpp
  Machine/Memory.cpp
  Machine/Printf.cpp
  Machine/Program.cpp
  Machine/Races.cpp
  Machine/Services.cpp
  Machine/Wave.cpp
  Matrix/Layout.cpp
  Numeric/Numeric.cpp
  Numeric/SmallFloat.cpp
  )
set_target_properties(AMDGPUInterpreter PROPERTIES POSITION_INDEPENDENT_CODE ON)
target_include_directories(AMDGPUInterpreter PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})

# The fast paths rely on each operation being rounded by itself.
set_source_files_properties(Fast/FastALU.cpp Fast/FastMemory.cpp PROPERTIES
  COMPILE_OPTIONS "-O3;-ffp-contract=off;-fno-math-errno;-fno-trapping-math")

if(TARGET waveforkLLVM)
  target_link_libraries(AMDGPUInterpreter PUBLIC waveforkLLVM)
  return()
endif()

llvm_update_compile_flags(AMDGPUInterpreter)
set(linkage "")
if(LLVM_LINK_LLVM_DYLIB)
  set(linkage USE_SHARED)
endif()
llvm_config(AMDGPUInterpreter ${linkage}
  AMDGPUDesc
  AMDGPUDisassembler
  AMDGPUInfo
  BinaryFormat
  DebugInfoDWARF
  Demangle
  MC
  MCDisassembler
  Object
  Support
  TargetParser
  )
