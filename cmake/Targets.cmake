# The top-level targets. The compiling is done by a second CMake project
# (overlay/, or llvm-project with Full.cmake) that lives in the cache and is
# shared by all checkouts; the script patches its source and holds its lock.

set(wavefork "${CMAKE_COMMAND}" -E env "WAVEFORK_BUILD_DIR=${CMAKE_BINARY_DIR}"
             "${CMAKE_SOURCE_DIR}/scripts/wavefork")

set(options "")
if(WAVEFORK_FULL)
  list(APPEND options --full)
endif()
if(WAVEFORK_ASSERTIONS)
  list(APPEND options --assertions)
endif()
set(package_options --no-optimize)
if(WAVEFORK_OPTIMIZE)
  list(APPEND options --optimize)
  set(package_options --optimize)
endif()
if(WAVEFORK_SOURCE)
  list(APPEND options --source "${WAVEFORK_SOURCE}")
endif()

add_custom_target(toolchain ALL COMMAND ${wavefork} build ${options}
                  USES_TERMINAL VERBATIM)
add_custom_target(check COMMAND ${wavefork} test
                  DEPENDS toolchain USES_TERMINAL VERBATIM)
add_custom_target(check-quick COMMAND ${wavefork} test --quick
                  DEPENDS toolchain USES_TERMINAL VERBATIM)
if(NOT WAVEFORK_FULL AND NOT WAVEFORK_ASSERTIONS)
  add_custom_target(dist COMMAND ${wavefork} package ${package_options}
                    DEPENDS toolchain USES_TERMINAL VERBATIM)
endif()
