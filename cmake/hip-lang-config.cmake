# What CMake's HIP language expects of a ROCm installation: a target that links
# the runtime. Installed as lib/cmake/hip-lang/hip-lang-config.cmake.

if(NOT TARGET hip-lang::device)
  get_filename_component(_wavefork "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)
  add_library(hip-lang::device INTERFACE IMPORTED)
  set_target_properties(hip-lang::device PROPERTIES
    INTERFACE_INCLUDE_DIRECTORIES "${_wavefork}/include"
    INTERFACE_LINK_OPTIONS "$<$<LINK_LANGUAGE:HIP>:--hip-link>"
    INTERFACE_LINK_LIBRARIES "${_wavefork}/lib/libamdhip64.so")
  unset(_wavefork)
endif()

set(_CMAKE_HIP_DEVICE_RUNTIME_TARGET hip-lang::device)
