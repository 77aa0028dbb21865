# find_package(hip), with the targets and variables of ROCm's package:
#
#   hip::host    the headers and the runtime, for any compiler
#   hip::device  the same, and C++ files are compiled as HIP for GPU_TARGETS

get_filename_component(HIP_PACKAGE_PREFIX_DIR "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)

set(HIP_PLATFORM amd)
set(HIP_COMPILER clang)
set(HIP_RUNTIME rocclr)
foreach(_name hip HIP)
  set(${_name}_INCLUDE_DIR "${HIP_PACKAGE_PREFIX_DIR}/include")
  set(${_name}_INCLUDE_DIRS "${HIP_PACKAGE_PREFIX_DIR}/include")
  set(${_name}_LIB_INSTALL_DIR "${HIP_PACKAGE_PREFIX_DIR}/lib")
  set(${_name}_BIN_INSTALL_DIR "${HIP_PACKAGE_PREFIX_DIR}/bin")
  set(${_name}_HIPCC_EXECUTABLE "${HIP_PACKAGE_PREFIX_DIR}/bin/hipcc")
  set(${_name}_HIPCONFIG_EXECUTABLE "${HIP_PACKAGE_PREFIX_DIR}/bin/hipconfig")
  set(${_name}_LIBRARIES hip::host hip::device)
  set(${_name}_LIBRARY hip::host hip::device)
endforeach()
unset(_name)

if(TARGET hip::host)
  return()
endif()

add_library(hip::amdhip64 SHARED IMPORTED)
set_target_properties(hip::amdhip64 PROPERTIES
  IMPORTED_LOCATION "${hip_LIB_INSTALL_DIR}/libamdhip64.so.${hip_VERSION_MAJOR}"
  IMPORTED_SONAME "libamdhip64.so.${hip_VERSION_MAJOR}"
  INTERFACE_COMPILE_DEFINITIONS __HIP_PLATFORM_AMD__=1
  INTERFACE_INCLUDE_DIRECTORIES "${hip_INCLUDE_DIR}")

add_library(hip::host INTERFACE IMPORTED)
set_target_properties(hip::host PROPERTIES INTERFACE_LINK_LIBRARIES hip::amdhip64)

# The GPUs that were asked for, or else those that hipcc would choose.
if(GPU_TARGETS)
  set(GPU_BUILD_TARGETS ${GPU_TARGETS})
elseif(AMDGPU_TARGETS)
  set(GPU_BUILD_TARGETS ${AMDGPU_TARGETS})
else()
  execute_process(COMMAND "${hip_HIPCC_EXECUTABLE}" --print-default-gpus
                  OUTPUT_VARIABLE GPU_BUILD_TARGETS)
  string(REGEX MATCHALL "[^\n]+" GPU_BUILD_TARGETS "${GPU_BUILD_TARGETS}")
endif()

# The device libraries must go with these headers, even beside another ROCm.
set(_options ${GPU_BUILD_TARGETS})
list(TRANSFORM _options PREPEND --offload-arch=)
add_library(hip::device INTERFACE IMPORTED)
set_target_properties(hip::device PROPERTIES INTERFACE_LINK_LIBRARIES hip::host)
foreach(_option -xhip "--rocm-path=${HIP_PACKAGE_PREFIX_DIR}" ${_options})
  set_property(TARGET hip::device APPEND PROPERTY
               INTERFACE_COMPILE_OPTIONS "$<$<COMPILE_LANGUAGE:CXX>:${_option}>")
endforeach()
foreach(_option --hip-link "--rocm-path=${HIP_PACKAGE_PREFIX_DIR}" ${_options})
  set_property(TARGET hip::device APPEND PROPERTY
               INTERFACE_LINK_OPTIONS "$<$<LINK_LANGUAGE:CXX>:${_option}>")
endforeach()
unset(_options)
