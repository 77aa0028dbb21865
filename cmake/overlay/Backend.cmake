# Compiles llvm/lib/Target/AMDGPU with upstream's own CMake files, into the
# object libraries listed in the global property WAVEFORK_BACKEND.

# The imported targets hold upstream's library names, so ours get a prefix.
function(add_llvm_component_library name)
  cmake_parse_arguments(ARG "" "ADD_TO_COMPONENT" "LINK_COMPONENTS;DEPENDS" ${ARGN})
  add_library(wavefork${name} OBJECT ${ARG_UNPARSED_ARGUMENTS})
  add_dependencies(wavefork${name} AMDGPUCommonTableGen)
  target_include_directories(wavefork${name} PRIVATE
    "${TREE}/llvm/lib/Target/AMDGPU" "${CMAKE_BINARY_DIR}/AMDGPU")
  # Upstream compiles targets with hidden visibility. Here the version script
  # hides the backend: a hidden instance of a template in our code would hide the
  # one that stock exports.
  set_property(GLOBAL APPEND PROPERTY WAVEFORK_BACKEND wavefork${name})
endfunction()

function(add_llvm_target name)
  add_llvm_component_library(LLVM${name} ${ARGN})
endfunction()

function(add_llvm_component_group)
endfunction()

add_subdirectory("${TREE}/llvm/lib/Target/AMDGPU" AMDGPU)

target_precompile_headers(waveforkLLVMAMDGPUCodeGen PRIVATE
  "${CMAKE_CURRENT_SOURCE_DIR}/Precompiled.h")

if(WAVEFORK_ASSERTIONS)
  include(Assertions.cmake)
endif()
