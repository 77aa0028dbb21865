if(NOT "AMDGPU" IN_LIST LLVM_TARGETS_TO_BUILD)
  return()
endif()

set(LLVM_LINK_COMPONENTS
  Support
  )

add_llvm_tool(llvm-amdgpu-check
  Banks.cpp
  Counters.cpp
  Cycles.cpp
  Flow.cpp
  Hazards.cpp
  Instr.cpp
  Objects.cpp
  RulesCDNA.cpp
  RulesMatrix.cpp
  RulesRDNA.cpp
  ScalarReads.cpp
  Statics.cpp
  llvm-amdgpu-check.cpp
  )
target_link_libraries(llvm-amdgpu-check PRIVATE AMDGPUInterpreter)
