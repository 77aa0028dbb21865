if(NOT "AMDGPU" IN_LIST LLVM_TARGETS_TO_BUILD)
  return()
endif()

add_subdirectory(lib)

set(LLVM_LINK_COMPONENTS
  Support
  )

add_llvm_tool(llvm-amdgpu-run
  Arguments.cpp
  Input.cpp
  Values.cpp
  llvm-amdgpu-run.cpp
  )
target_link_libraries(llvm-amdgpu-run PRIVATE AMDGPUInterpreter)
