# The overlay build: compile what the series touches, and take everything else
# from the distribution's static libraries.
#
# This project is configured inside the cache, from a copy of cmake/ that lies
# in the patched tree, so no command line depends on where the checkout is.
cmake_minimum_required(VERSION 3.25)
project(WaveforkOverlay C CXX)

option(WAVEFORK_ASSERTIONS "Build the backend with assertions" OFF)

cmake_path(SET TREE NORMALIZE "${CMAKE_CURRENT_SOURCE_DIR}/../../..")
string(REGEX REPLACE "/$" "" TREE "${TREE}")

# What to compile outside the backend, derived from the series. It sets
# WAVEFORK_LIBRARIES, WAVEFORK_SOURCES_<library>, WAVEFORK_TOOLS and
# WAVEFORK_RESOURCE_HEADERS.
include("${TREE}/wavefork/Plan.cmake")

find_package(LLVM REQUIRED CONFIG PATHS "${WAVEFORK_STOCK_PREFIX}" NO_DEFAULT_PATH)
find_package(Python3 REQUIRED COMPONENTS Interpreter)
list(APPEND CMAKE_MODULE_PATH "${LLVM_CMAKE_DIR}")

set(CMAKE_CXX_STANDARD 17)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_BUILD_WITH_INSTALL_RPATH ON)
set(CMAKE_INSTALL_RPATH "$ORIGIN/../lib")
set(CMAKE_INSTALL_MESSAGE NEVER)
set(LLVM_USE_LINKER lld)
set(LLVM_ENABLE_WARNINGS ON)
set(LLVM_OMIT_DAGISEL_COMMENTS ON)
set(LLVM_TABLEGEN_EXE "${LLVM_TOOLS_BINARY_DIR}/llvm-tblgen")

include(TableGen)
include(AddLLVM)
include(HandleLLVMOptions)

include_directories(${LLVM_INCLUDE_DIRS})
# libstdc++ 12 warns of its own use of a deprecated function.
add_compile_options(-fno-exceptions -funwind-tables -Wno-deprecated-declarations
                    "-ffile-prefix-map=${TREE}/=")

include(Backend.cmake)
include(Libraries.cmake)
include(Tools.cmake)
