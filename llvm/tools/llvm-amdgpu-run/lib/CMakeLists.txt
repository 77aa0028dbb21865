# The interpreter as a library. Each folder is a layer, which includes only
# those before it: Numeric, CodeObject, Decode, Machine, Instructions, Device.
#
# This is not add_llvm_library, which in the overlay build would link the stock
# libLLVM and install the archive.
add_library(AMDGPUInterpreter STATIC
  CodeObject/Bundle.cpp
  CodeObject/CodeObject.cpp
  CodeObject/SourceLines.cpp
  Decode/Disassembler.cpp
  Decode/Instruction.cpp
  Device/Device.cpp
  Instructions/ALU.cpp
  Instructions/Access.cpp
  Instructions/Atomic.cpp
  Instructions/Compare.cpp
  Instructions/Control.cpp
  Instructions/CrossLane.cpp
  Instructions/DPP.cpp
  Instructions/Float.cpp
  Instructions/LDS.cpp
  Instructions/MixedPrecision.cpp
  Instructions/Operation.cpp
  Instructions/ScalarInteger.cpp
  Instructions/ScalarMemory.cpp
  Instructions/Semantics.cpp
  Instructions/VectorInteger.cpp
  Instructions/VectorMemory.cpp
  Machine/Executor.cpp
  Machine/Fault.cpp
  Machine/Launch.cpp
  Machine/LoadedObject.cpp
  Machine/Memory.cpp
  Machine/Program.cpp
  Machine/Wave.cpp
  Numeric/Numeric.cpp
  )
set_target_properties(AMDGPUInterpreter PROPERTIES POSITION_INDEPENDENT_CODE ON)
target_include_directories(AMDGPUInterpreter PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})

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
