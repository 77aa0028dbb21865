# Links libLLVM and libclang-cpp from our objects and the stock archives, with
# the stock libraries' names and symbol version.

include(Link.cmake)

# As upstream: constant folding reads the host's floating-point exceptions.
set_source_files_properties("${TREE}/llvm/lib/Analysis/ConstantFolding.cpp"
  PROPERTIES COMPILE_OPTIONS -ftrapping-math SKIP_PRECOMPILE_HEADERS ON)

# Sets `result` to what stands for a stock archive in a link: the archive, or if
# the series touches it, our objects and a copy without the members they replace.
function(overlay_archive library result)
  set(stock "${LLVM_LIBRARY_DIR}/lib${library}.a")
  if(NOT library IN_LIST WAVEFORK_LIBRARIES)
    set(${result} "${stock}" PARENT_SCOPE)
    return()
  endif()

  set(sources ${WAVEFORK_SOURCES_${library}})
  list(TRANSFORM sources PREPEND "${TREE}/")
  add_library(wavefork${library} OBJECT ${sources})
  # A file in a subfolder includes its library's private headers by name.
  foreach(source IN LISTS WAVEFORK_SOURCES_${library})
    string(REGEX MATCH "^[^/]+/lib/[^/]+" folder "${source}")
    target_include_directories(wavefork${library} PRIVATE "${TREE}/${folder}")
  endforeach()
  if(library MATCHES "^clang")
    target_compile_definitions(wavefork${library} PRIVATE CLANG_EXPORTS)
    target_compile_options(wavefork${library} PRIVATE -fno-common)
  endif()
  if(library STREQUAL "clangDriver")
    share_precompiled_header(wavefork${library} Driver)
  elseif(library MATCHES "^clang")
    share_precompiled_header(wavefork${library} Clang)
  elseif(NOT library MATCHES "^LLVM(Support|TargetParser)$")
    share_precompiled_header(wavefork${library} LLVM)
  endif()

  # CMake lists a precompiled header among the objects.
  set(objects "$<FILTER:$<TARGET_OBJECTS:wavefork${library}>,INCLUDE,\\.o$>")
  set(rest "${CMAKE_BINARY_DIR}/archives/lib${library}.a")
  set(script "${CMAKE_CURRENT_SOURCE_DIR}/drop_members.py")
  add_custom_command(OUTPUT "${rest}"
    COMMAND Python3::Interpreter "${script}" "${LLVM_TOOLS_BINARY_DIR}"
            "${stock}" "${rest}" "${objects}"
    DEPENDS "${stock}" "${script}" "${objects}" wavefork${library}
            "${TREE}/wavefork/stock-versions.txt"
    COMMENT "Dropping the replaced members of lib${library}.a"
    COMMAND_EXPAND_LISTS VERBATIM)
  set(${result} "${rest}" PARENT_SCOPE)
endfunction()

function(add_overlay_library name)
  cmake_parse_arguments(ARG "" "" "OBJECTS;ARCHIVES;LINK" ${ARGN})
  set(archives "")
  foreach(library IN LISTS ARG_ARCHIVES)
    overlay_archive(${library} archive)
    list(APPEND archives "${archive}")
    if(TARGET wavefork${library})
      list(APPEND ARG_OBJECTS wavefork${library})
    endif()
  endforeach()
  list(TRANSFORM ARG_OBJECTS REPLACE "(.+)" "$<TARGET_OBJECTS:\\1>")

  add_packaged_library(wavefork${name} ${name}
    OBJECTS ${ARG_OBJECTS} ARCHIVES ${archives} LINK ${ARG_LINK})
  # The optimised build starts from these.
  file(GENERATE OUTPUT ${name}.inputs CONTENT "${ARG_OBJECTS};${archives}")
  set_property(GLOBAL APPEND PROPERTY WAVEFORK_LINKED ${ARG_ARCHIVES})
endfunction()

execute_process(
  COMMAND "${LLVM_TOOLS_BINARY_DIR}/llvm-config" --link-static --libnames all
  OUTPUT_VARIABLE llvm_archives COMMAND_ERROR_IS_FATAL ANY)
string(REGEX REPLACE "lib([A-Za-z0-9]+)\\.a[ \n]" "\\1;" llvm_archives "${llvm_archives}")
list(FILTER llvm_archives EXCLUDE REGEX
  "^$|^LLVM(AMDGPU|TableGen|Exegesis|BOLT|Diff|CFIVerify|OptDriver)")
list(SORT llvm_archives)
get_property(backend GLOBAL PROPERTY WAVEFORK_BACKEND)
add_overlay_library(LLVM OBJECTS ${backend} ARCHIVES ${llvm_archives}
  LINK ${LIBLLVM_DEPENDENCIES})
install(TARGETS waveforkLLVM DESTINATION lib COMPONENT Plain)

# libclang-cpp holds the libraries that are defined under clang/lib, and two
# of clang-fuzzer.
file(GLOB_RECURSE lists "${TREE}/clang/lib/*/CMakeLists.txt")
set(clang_archives clangHandleCXX clangHandleLLVM)
foreach(list IN LISTS lists)
  file(STRINGS "${list}" definitions REGEX "^ *add_clang_library\\(clang")
  foreach(definition IN LISTS definitions)
    string(REGEX MATCH "\\(([A-Za-z]+)" _ "${definition}")
    if(EXISTS "${LLVM_LIBRARY_DIR}/lib${CMAKE_MATCH_1}.a")
      list(APPEND clang_archives ${CMAKE_MATCH_1})
    endif()
  endforeach()
endforeach()
list(REMOVE_DUPLICATES clang_archives)
add_overlay_library(clang-cpp ARCHIVES ${clang_archives} LINK waveforkLLVM)
set_target_properties(waveforkclang-cpp PROPERTIES LINK_DEPENDS_NO_SHARED ON)
install(TARGETS waveforkclang-cpp DESTINATION lib COMPONENT Plain)

get_property(linked GLOBAL PROPERTY WAVEFORK_LINKED)
foreach(library IN LISTS WAVEFORK_LIBRARIES)
  if(NOT library IN_LIST linked)
    message(FATAL_ERROR "The series changes ${library}, which is part of neither "
                        "libLLVM nor libclang-cpp. Use the full build.")
  endif()
endforeach()
