# What CMake's HIP language expects of a ROCm installation: a target that links
# the runtime.

get_filename_component(_wavefork "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)
if(NOT TARGET hip-lang::device)
  add_library(hip-lang::device INTERFACE IMPORTED)
  # C++ files in the same target get the headers too.
  set_target_properties(hip-lang::device PROPERTIES
    INTERFACE_COMPILE_DEFINITIONS __HIP_PLATFORM_AMD__=1
    INTERFACE_INCLUDE_DIRECTORIES "${_wavefork}/include"
    INTERFACE_LINK_OPTIONS "$<$<LINK_LANGUAGE:HIP>:--hip-link>"
    INTERFACE_LINK_LIBRARIES "${_wavefork}/lib/libamdhip64.so")
endif()
unset(_wavefork)

set(_CMAKE_HIP_DEVICE_RUNTIME_TARGET hip-lang::device)
