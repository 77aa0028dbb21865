# Links a library that can take the place of a stock one.

set(SO_VERSION ${LLVM_VERSION_MAJOR}.${LLVM_VERSION_MINOR})

include("${CMAKE_CURRENT_LIST_DIR}/Startup.cmake")

# Writes a version script that exports what the stock library does, and of ours
# only what libclang-cpp calls.
function(write_version_script name script)
  stock_symbols(${name} symbols --defined-only --just-symbol-name)
  if(name STREQUAL "LLVM")
    list(APPEND symbols "_ZN4llvm14BitcodeLibrary*")
  endif()
  list(JOIN symbols ";\n" symbols)
  file(CONFIGURE OUTPUT "${script}" @ONLY
       CONTENT "LLVM_@SO_VERSION@ {\nglobal:\n@symbols@;\nlocal: *;\n};\n")
endfunction()
set_property(DIRECTORY APPEND PROPERTY
             CMAKE_CONFIGURE_DEPENDS "${TREE}/wavefork/stock-versions.txt")

function(link_like_stock target name)
  cmake_parse_arguments(ARG "" "" "OBJECTS;ARCHIVES;LINK" ${ARGN})
  set(version_script "${CMAKE_BINARY_DIR}/${name}.map")

  # Listing the archives as sources makes CMake generate the changed ones.
  add_library(${target} SHARED ${ARG_OBJECTS} ${ARG_ARCHIVES})
  target_link_libraries(${target} PRIVATE
    -Wl,--whole-archive ${ARG_ARCHIVES} -Wl,--no-whole-archive ${ARG_LINK})
  target_link_options(${target} PRIVATE
    "LINKER:--version-script,${version_script}" LINKER:--undefined-version
    LINKER:--gc-sections LINKER:--build-id LINKER:--strip-debug)
  set_target_properties(${target} PROPERTIES
    OUTPUT_NAME ${name} SUFFIX .so.${SO_VERSION} LINKER_LANGUAGE CXX
    LINK_DEPENDS "${version_script};${TREE}/wavefork/stock-versions.txt")
  bind_locally(${target} ${name})
endfunction()

# Builds, in the folder portable/, the libraries as the tarball has them.
add_custom_target(portable)

function(add_replacement_library target name)
  write_version_script(${name} "${CMAKE_BINARY_DIR}/${name}.map")
  link_like_stock(${target} ${name} ${ARGN})
  # Fewer relocations to read when a tool starts. This needs glibc 2.36.
  target_link_options(${target} PRIVATE LINKER:-z,pack-relative-relocs)
endfunction()

# Adds the same library without packed relocations, as ${target}-portable.
function(add_packaged_library target name)
  add_replacement_library(${target} ${name} ${ARGN})
  link_like_stock(${target}-portable ${name} ${ARGN})
  set_target_properties(${target}-portable PROPERTIES
    EXCLUDE_FROM_ALL ON LIBRARY_OUTPUT_DIRECTORY portable)
  add_dependencies(portable ${target}-portable)
endfunction()

# For a project that starts from the overlay build in WAVEFORK_PLAIN: sets `result`
# to the objects and archives of its library with this name.
function(read_plain_inputs name result)
  set(listing "${WAVEFORK_PLAIN}/${name}.inputs")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${listing}")
  file(READ "${listing}" inputs)
  set(${result} ${inputs} PARENT_SCOPE)
endfunction()

rarely_used_libraries(rarely_used)
set(LIBLLVM_DEPENDENCIES ${rarely_used} ffi z zstd m dl rt)
