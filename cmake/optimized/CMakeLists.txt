# The optimised build: the overlay build's libraries with their hot files compiled
# again, and an llc that is linked statically.
#
# The script builds it in three steps, and runs the training programs in between:
#   sampler       finds the hot files, which the script lists in Hot.cmake
#   instrumented  libraries in which they count what they do, for llvm.profdata
#   all           the result
cmake_minimum_required(VERSION 3.25)
project(WaveforkOptimized C CXX)

set(WAVEFORK_PLAIN "" CACHE PATH "The overlay build's objects")

include(../overlay/Settings.cmake)
include(../overlay/Link.cmake)
include(Recompile.cmake)

add_library(sampler MODULE EXCLUDE_FROM_ALL Sampler.c)

# It sets HOT_SOURCES, and in HOT_INPUTS the object or archive that has each.
include("${CMAKE_BINARY_DIR}/Hot.cmake")
if(NOT HOT_SOURCES)
  return()
endif()

set(profile "${CMAKE_BINARY_DIR}/llvm.profdata")
add_custom_target(instrumented)

# Adds the targets optimized-`name` and `name`-counting, whose hot files are those under
# `project`. Sets `objects` and `archives` to what the first is linked from.
function(add_optimized_library name project)
  cmake_parse_arguments(ARG "" "" "LINK;COUNTING_LINK" ${ARGN})
  read_plain_inputs(${name} objects)
  demote_hot_objects(objects)
  set(archives ${objects})
  list(FILTER objects INCLUDE REGEX "\\.o$")
  list(FILTER archives INCLUDE REGEX "\\.a$")

  set(counting "")
  set(guided "")
  set(sources ${HOT_SOURCES})
  list(FILTER sources INCLUDE REGEX "^${project}/")
  foreach(source IN LISTS sources)
    parse("${source}" bitcode)
    optimize(${bitcode} counting FLAGS -fprofile-generate)
    # The training does not reach every function.
    optimize(${bitcode} guided DEPENDS "${profile}"
             FLAGS -flto=thin "-fprofile-use=${profile}" -Wno-profile-instr-unprofiled)
  endforeach()

  add_replacement_library(${name}-counting ${name} OBJECTS ${counting} ${objects}
    ARCHIVES ${archives} LINK -fprofile-generate ${ARG_COUNTING_LINK})
  set_target_properties(${name}-counting PROPERTIES
    EXCLUDE_FROM_ALL ON LIBRARY_OUTPUT_DIRECTORY counting)
  add_dependencies(instrumented ${name}-counting)

  # ThinLTO runs once, into an object that both the library and llc take.
  if(guided)
    set(hot "${CMAKE_BINARY_DIR}/hot-${name}.o")
    add_custom_command(OUTPUT "${hot}"
      COMMAND "${LLVM_TOOLS_BINARY_DIR}/ld.lld" --relocatable --lto-O3 --lto-CGO3
              --thinlto-cache-dir=thinlto -o "${hot}" ${guided}
      DEPENDS ${guided} COMMENT "Optimising the hot files of ${name} together" VERBATIM)
    list(PREPEND objects "${hot}")
  endif()

  add_packaged_library(optimized-${name} ${name} OBJECTS ${objects}
    ARCHIVES ${archives} LINK ${ARG_LINK})
  install(TARGETS optimized-${name} DESTINATION lib)
  foreach(target optimized-${name} optimized-${name}-portable)
    target_link_options(${target} PRIVATE ${few_pages})
  endforeach()
  return(PROPAGATE objects archives)
endfunction()

# Keeps the hot functions together.
set(few_pages LINKER:-z,keep-text-section-prefix)
add_optimized_library(clang-cpp clang LINK optimized-LLVM COUNTING_LINK LLVM-counting)
add_optimized_library(LLVM llvm
  LINK ${LIBLLVM_DEPENDENCIES} COUNTING_LINK ${LIBLLVM_DEPENDENCIES})

# At a fixed address and without libLLVM, it leaves the loader next to no work.
file(GLOB driver "${TREE}/llvm/tools/llc/*.cpp")
add_executable(static-llc ${driver} PluginFallback.c ${objects})
add_dependencies(static-llc optimized-LLVM)
set_target_properties(static-llc PROPERTIES OUTPUT_NAME llc)
target_link_libraries(static-llc PRIVATE ${archives} ${LIBLLVM_DEPENDENCIES})
target_link_options(static-llc PRIVATE -no-pie -static-libstdc++ -static-libgcc
  LINKER:--gc-sections LINKER:--as-needed LINKER:--build-id LINKER:--strip-debug
  ${few_pages})
install(TARGETS static-llc DESTINATION bin)
file(REAL_PATH "${LLVM_TOOLS_BINARY_DIR}/llc" thin_llc)
install(PROGRAMS "${thin_llc}" DESTINATION libexec RENAME llc)
