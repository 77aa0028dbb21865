add_library(HIPEmulatedRuntime SHARED
  Allocations.cpp
  Copies.cpp
  Counts.cpp
  Devices.cpp
  Graphs.cpp
  Launches.cpp
  Missing.cpp
  Models.cpp
  Modules.cpp
  Occupancy.cpp
  Runtime.cpp
  Streams.cpp
  )
target_include_directories(HIPEmulatedRuntime PRIVATE ..)
target_include_directories(HIPEmulatedRuntime SYSTEM PRIVATE ${WAVEFORK_HIP_INCLUDE_DIR})
target_compile_definitions(HIPEmulatedRuntime PRIVATE __HIP_PLATFORM_AMD__)
target_link_libraries(HIPEmulatedRuntime PRIVATE AMDGPUChecker ${LLVM_PTHREAD_LIB})
target_link_options(HIPEmulatedRuntime PRIVATE
  "LINKER:--version-script=${WAVEFORK_HIP_INCLUDE_DIR}/hip/wavefork/amdhip64.map"
  "LINKER:--undefined-version" "LINKER:-Bsymbolic" "LINKER:-z,nodelete")
set_target_properties(HIPEmulatedRuntime PROPERTIES
  OUTPUT_NAME amdhip64 SOVERSION 7 INSTALL_RPATH "$ORIGIN/.." LINK_DEPENDS_NO_SHARED ON)

set(component Unspecified)
if(NOT TARGET waveforkLLVM)
  llvm_update_compile_flags(HIPEmulatedRuntime)
  set(component hip-emulate)
endif()
install(TARGETS HIPEmulatedRuntime LIBRARY DESTINATION lib/hip-emulate COMPONENT ${component})
