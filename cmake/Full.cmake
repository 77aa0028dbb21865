# The full build: the initial cache for the patched llvm-project's own CMake.

include("${CMAKE_CURRENT_LIST_DIR}/Tools.cmake")

function(setting name value)
  set(${name} "${value}" CACHE STRING "" FORCE)
endfunction()

setting(LLVM_ENABLE_PROJECTS "clang;lld")
# HIP programs have a host half.
setting(LLVM_TARGETS_TO_BUILD "AMDGPU;Native")
setting(LLVM_ENABLE_ASSERTIONS "${WAVEFORK_ASSERTIONS}")
setting(LLVM_LINK_LLVM_DYLIB ON)
setting(LLVM_ENABLE_RTTI ON)
setting(LLVM_INSTALL_UTILS ON)
setting(LLVM_APPEND_VC_REV OFF)
setting(LLVM_INCLUDE_BENCHMARKS OFF)
setting(LLVM_INCLUDE_EXAMPLES OFF)
setting(CLANG_ENABLE_STATIC_ANALYZER OFF)
setting(CMAKE_BUILD_WITH_INSTALL_RPATH ON)
setting(CMAKE_INSTALL_MESSAGE NEVER)

get_filename_component(compiler_folder "${CMAKE_CXX_COMPILER}" DIRECTORY)
if(EXISTS "${compiler_folder}/ld.lld")
  setting(LLVM_USE_LINKER lld)
endif()

# What is built and installed. clang and lld bring their other names along.
set(components ${WAVEFORK_UPSTREAM_TOOLS} LLVM clang-cpp clang-resource-headers
    llvm-addr2line llvm-ranlib llvm-readelf llvm-strip
    FileCheck count llvm-config not split-file)
file(GLOB own_tools RELATIVE "${CMAKE_CURRENT_LIST_DIR}/../../llvm/tools"
     "${CMAKE_CURRENT_LIST_DIR}/../../llvm/tools/llvm-amdgpu-*")
list(APPEND components ${own_tools})
setting(LLVM_DISTRIBUTION_COMPONENTS "${components}")
file(WRITE "${CMAKE_BINARY_DIR}/wavefork-components.txt" "${components}")
