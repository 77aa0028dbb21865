# Installs the stock tools, and builds our own.

# The stock tools are thin and have RUNPATH=$ORIGIN/../lib, so a copy loads our
# libraries. A symbolic link would not.
include(../Tools.cmake)
list(REMOVE_ITEM WAVEFORK_UPSTREAM_TOOLS lld)
foreach(tool IN LISTS WAVEFORK_UPSTREAM_TOOLS)
  file(REAL_PATH "${LLVM_TOOLS_BINARY_DIR}/${tool}" program)
  # The optimised build has its own version of what is in the component Plain.
  set(component Unspecified)
  if(tool STREQUAL "llc")
    set(component Plain)
  endif()
  install(PROGRAMS "${program}" DESTINATION bin RENAME ${tool} COMPONENT ${component})
endforeach()

function(install_link folder name target)
  file(MAKE_DIRECTORY "${CMAKE_BINARY_DIR}/links")
  file(CREATE_LINK ${target} "${CMAKE_BINARY_DIR}/links/${name}" SYMBOLIC)
  install(FILES "${CMAKE_BINARY_DIR}/links/${name}" DESTINATION ${folder})
endfunction()

foreach(link IN LISTS WAVEFORK_TOOL_LINKS)
  string(REPLACE "=" ";" link ${link})
  install_link(bin ${link})
endforeach()
install_link(lib libLLVM.so libLLVM.so.${SO_VERSION})
install_link(lib libLLVM-${LLVM_VERSION_MAJOR}.so libLLVM.so.${SO_VERSION})
install_link(lib libclang-cpp.so libclang-cpp.so.${SO_VERSION})

# clang looks for its own headers and runtimes beside itself.
set(resources lib/clang/${LLVM_VERSION_MAJOR})
set(replaced "")
foreach(header IN LISTS WAVEFORK_RESOURCE_HEADERS)
  install(FILES "${TREE}/clang/lib/Headers/${header}"
          DESTINATION ${resources}/include RENAME ${header})
  list(APPEND replaced REGEX "/include/${header}$" EXCLUDE)
endforeach()
foreach(folder include lib share)
  file(REAL_PATH "${WAVEFORK_STOCK_PREFIX}/${resources}/${folder}" stock)
  install(DIRECTORY "${stock}/" DESTINATION ${resources}/${folder}
          OPTIONAL USE_SOURCE_PERMISSIONS ${replaced})
endforeach()

# The host's OpenMP runtime. Its header is among clang's.
file(REAL_PATH "${WAVEFORK_STOCK_PREFIX}/lib/libomp.so" openmp)
install(FILES "${openmp}" DESTINATION lib RENAME libomp.so.5)
install_link(lib libomp.so libomp.so.5)

function(add_llvm_tool name)
  cmake_parse_arguments(ARG "PARTIAL_SOURCES_INTENDED" "" "DEPENDS" ${ARGN})
  add_executable(${name} ${ARG_UNPARSED_ARGUMENTS})
  target_link_libraries(${name} PRIVATE waveforkLLVM)
  set_target_properties(${name} PROPERTIES LINK_DEPENDS_NO_SHARED ON)
  install(TARGETS ${name} DESTINATION bin)
endfunction()

foreach(tool IN LISTS WAVEFORK_TOOLS)
  add_subdirectory("${TREE}/llvm/tools/${tool}" tools/${tool})
endforeach()

foreach(library AMDGPUInterpreter AMDGPUChecker)
  share_precompiled_header(${library} Tools)
endforeach()
set(interpreter "${TREE}/llvm/tools/llvm-amdgpu-run/lib")
set_source_files_properties(
  "${interpreter}/Fast/FastALU.cpp" "${interpreter}/Fast/FastMemory.cpp"
  TARGET_DIRECTORY AMDGPUInterpreter PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
