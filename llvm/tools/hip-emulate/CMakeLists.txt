# hip-emulate, and the libamdhip64 that it puts in front of a program. The
# library needs HIP's headers as Wavefork's build lays them out.
if(NOT "AMDGPU" IN_LIST LLVM_TARGETS_TO_BUILD OR NOT WAVEFORK_HIP_INCLUDE_DIR)
  return()
endif()

set(LLVM_LINK_COMPONENTS
  Support
  )

add_llvm_tool(hip-emulate
  hip-emulate.cpp
  )
target_link_libraries(hip-emulate PRIVATE AMDGPUInterpreter)

add_subdirectory(runtime)
add_dependencies(hip-emulate HIPEmulatedRuntime)
