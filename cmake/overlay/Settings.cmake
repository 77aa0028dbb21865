# Finds the stock LLVM, and sets the flags of everything that is linked with it.

cmake_path(SET TREE NORMALIZE "${CMAKE_CURRENT_SOURCE_DIR}/../../..")
string(REGEX REPLACE "/$" "" TREE "${TREE}")

find_package(LLVM REQUIRED CONFIG PATHS "${WAVEFORK_STOCK_PREFIX}" NO_DEFAULT_PATH)
list(APPEND CMAKE_MODULE_PATH "${LLVM_CMAKE_DIR}")

set(CMAKE_CXX_STANDARD 17)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_BUILD_WITH_INSTALL_RPATH ON)
set(CMAKE_INSTALL_RPATH "$ORIGIN/../lib")
# Packages that are unpacked, not installed, have their libraries beside stock.
cmake_path(SET beside NORMALIZE "${WAVEFORK_STOCK_PREFIX}/../${CMAKE_LIBRARY_ARCHITECTURE}")
if(CMAKE_LIBRARY_ARCHITECTURE AND IS_DIRECTORY "${beside}"
   AND NOT beside IN_LIST CMAKE_CXX_IMPLICIT_LINK_DIRECTORIES)
  link_directories("${beside}")
  list(APPEND CMAKE_INSTALL_RPATH "${beside}")
endif()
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
