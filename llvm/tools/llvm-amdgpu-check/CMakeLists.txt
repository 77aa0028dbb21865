if(NOT "AMDGPU" IN_LIST LLVM_TARGETS_TO_BUILD)
  return()
endif()

set(LLVM_LINK_COMPONENTS
  Support
  )

# The emulator takes its estimate of cycles from this too.
add_library(AMDGPUChecker STATIC
  Banks.cpp
  Counters.cpp
  Cycles.cpp
  Flow.cpp
  Forwarding.cpp
  Hazards.cpp
  Instr.cpp
  Objects.cpp
  RulesCDNA.cpp
  RulesMatrix.cpp
  RulesRDNA.cpp
  ScalarReads.cpp
  Statics.cpp
  )
set_target_properties(AMDGPUChecker PROPERTIES POSITION_INDEPENDENT_CODE ON)
target_include_directories(AMDGPUChecker INTERFACE ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(AMDGPUChecker PUBLIC AMDGPUInterpreter)
if(NOT TARGET waveforkLLVM)
  llvm_update_compile_flags(AMDGPUChecker)
endif()

add_llvm_tool(llvm-amdgpu-check PARTIAL_SOURCES_INTENDED
  llvm-amdgpu-check.cpp
  )
target_link_libraries(llvm-amdgpu-check PRIVATE AMDGPUChecker)
