# find_package(hiprtc), with the target of ROCm's package.

get_filename_component(_wavefork "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)
if(NOT TARGET hiprtc::hiprtc)
  add_library(hiprtc::hiprtc SHARED IMPORTED)
  set_target_properties(hiprtc::hiprtc PROPERTIES
    IMPORTED_LOCATION "${_wavefork}/lib/libhiprtc.so.${hiprtc_VERSION_MAJOR}"
    IMPORTED_SONAME "libhiprtc.so.${hiprtc_VERSION_MAJOR}"
    INTERFACE_COMPILE_DEFINITIONS __HIP_PLATFORM_AMD__=1
    INTERFACE_INCLUDE_DIRECTORIES "${_wavefork}/include")
endif()
unset(_wavefork)
