# The optimised build: the overlay build's libLLVM with its hot files compiled
# again, and an llc that is linked statically.
#
# The script builds it in three steps, and runs the training programs in between:
#   sampler       finds the hot files, which the script lists in Hot.cmake
#   instrumented  a libLLVM in which they count what they do, for llvm.profdata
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

read_plain_inputs(inputs)
demote_hot_objects(inputs)
set(objects ${inputs})
set(archives ${inputs})
list(FILTER objects INCLUDE REGEX "\\.o$")
list(FILTER archives INCLUDE REGEX "\\.a$")

set(profile "${CMAKE_BINARY_DIR}/llvm.profdata")
set(counting "")
set(guided "")
foreach(source IN LISTS HOT_SOURCES)
  parse("${source}" bitcode)
  optimize(${bitcode} counting FLAGS -fprofile-generate)
  # The training does not reach every function.
  optimize(${bitcode} guided DEPENDS "${profile}"
           FLAGS -flto=thin "-fprofile-use=${profile}" -Wno-profile-instr-unprofiled)
endforeach()

add_replacement_library(instrumented LLVM OBJECTS ${counting} ${objects}
  ARCHIVES ${archives} LINK -fprofile-generate ${LIBLLVM_DEPENDENCIES})
set_target_properties(instrumented PROPERTIES
  EXCLUDE_FROM_ALL ON LIBRARY_OUTPUT_DIRECTORY counting)

# ThinLTO runs once, into an object that both the library and llc take.
set(hot "${CMAKE_BINARY_DIR}/hot.o")
add_custom_command(OUTPUT "${hot}"
  COMMAND "${LLVM_TOOLS_BINARY_DIR}/ld.lld" --relocatable --lto-O3 --lto-CGO3
          --thinlto-cache-dir=thinlto -o "${hot}" ${guided}
  DEPENDS ${guided} COMMENT "Optimising the hot files together" VERBATIM)

add_packaged_library(library LLVM OBJECTS "${hot}" ${objects}
  ARCHIVES ${archives} LINK ${LIBLLVM_DEPENDENCIES})
install(TARGETS library DESTINATION lib)

# At a fixed address and without libLLVM, it leaves the loader next to no work.
file(GLOB driver "${TREE}/llvm/tools/llc/*.cpp")
add_executable(static-llc ${driver} PluginFallback.c "${hot}" ${objects})
add_dependencies(static-llc library)
set_target_properties(static-llc PROPERTIES OUTPUT_NAME llc)
target_link_libraries(static-llc PRIVATE ${archives} ${LIBLLVM_DEPENDENCIES})
target_link_options(static-llc PRIVATE -no-pie -static-libstdc++ -static-libgcc
  LINKER:--gc-sections LINKER:--as-needed LINKER:--build-id LINKER:--strip-debug)
install(TARGETS static-llc DESTINATION bin)
file(REAL_PATH "${LLVM_TOOLS_BINARY_DIR}/llc" thin_llc)
install(PROGRAMS "${thin_llc}" DESTINATION libexec RENAME llc)

foreach(target library library-portable static-llc)
  # Keep the hot functions on few pages.
  target_link_options(${target} PRIVATE LINKER:-z,keep-text-section-prefix)
endforeach()
