# The program behind test/tools/llvm-amdgpu-run/library.ll. Wavefork runs its
# tests on installed tools, so this goes to unittests/, which no package takes.
if(NOT "AMDGPU" IN_LIST LLVM_TARGETS_TO_BUILD)
  return()
endif()

set(name llvm-amdgpu-library-test)
if(TARGET waveforkLLVM)
  add_executable(${name} ${name}.cpp)
  set_target_properties(${name} PROPERTIES LINK_DEPENDS_NO_SHARED ON)
  install(TARGETS ${name} DESTINATION unittests)
else()
  set(LLVM_LINK_COMPONENTS Support)
  add_llvm_executable(${name} ${name}.cpp)
  install(TARGETS ${name} DESTINATION unittests COMPONENT ${name} EXCLUDE_FROM_ALL)
endif()
target_link_libraries(${name} PRIVATE AMDGPUInterpreter ${LLVM_PTHREAD_LIB})
