# The full build: the initial cache for the patched llvm-project's own CMake.

include("${CMAKE_CURRENT_LIST_DIR}/Tools.cmake")

function(setting name value)
  set(${name} "${value}" CACHE STRING "" FORCE)
endfunction()

setting(LLVM_ENABLE_PROJECTS "clang;lld")
# HIP programs have a host half.
setting(LLVM_TARGETS_TO_BUILD "AMDGPU;Native")
setting(LLVM_ENABLE_ASSERTIONS "${WAVEFORK_ASSERTIONS}")
setting(LLVM_ENABLE_WARNINGS OFF)
setting(LLVM_INSTALL_UTILS ON)
setting(LLVM_APPEND_VC_REV OFF)
setting(LLVM_INCLUDE_BENCHMARKS OFF)
setting(LLVM_INCLUDE_EXAMPLES OFF)
setting(LLVM_INCLUDE_TESTS OFF)
setting(CLANG_ENABLE_STATIC_ANALYZER OFF)
setting(LLD_VENDOR Wavefork)
setting(CMAKE_BUILD_WITH_INSTALL_RPATH ON)
setting(CMAKE_INSTALL_MESSAGE NEVER)
setting(CMAKE_PROJECT_LLVM_INCLUDE "${CMAKE_CURRENT_LIST_DIR}/full/Tune.cmake")

get_filename_component(compiler_folder "${CMAKE_CXX_COMPILER}" DIRECTORY)
if(EXISTS "${compiler_folder}/ld.lld")
  setting(LLVM_USE_LINKER lld)
endif()

if(WAVEFORK_TABLEGEN_DIR)
  setting(LLVM_TABLEGEN "${WAVEFORK_TABLEGEN_DIR}/llvm-tblgen")
  if(EXISTS "${WAVEFORK_TABLEGEN_DIR}/clang-tblgen")
    setting(CLANG_TABLEGEN "${WAVEFORK_TABLEGEN_DIR}/clang-tblgen")
  endif()
endif()

if(WAVEFORK_ASSERTIONS)
  # Assertions change the ABI, so no other program could use the shared
  # libraries. Without them, only what a tool calls is compiled.
  setting(LLVM_ENABLE_PIC OFF)
  setting(CLANG_PLUGIN_SUPPORT OFF)
  # Tune.cmake raises this for the libraries in which the tests spend their time.
  setting(CMAKE_CXX_FLAGS_RELEASE -O0)
  set(llvm_library "")
  set(clang_library "")
else()
  setting(LLVM_LINK_LLVM_DYLIB ON)
  setting(LLVM_ENABLE_RTTI ON)
  set(llvm_library LLVM)
  set(clang_library clang-cpp)
endif()

# What is built, in stages. Each is installed before the next one starts. clang
# and lld bring their other names along.
file(GLOB own_tools RELATIVE "${CMAKE_CURRENT_LIST_DIR}/../../llvm/tools"
     "${CMAKE_CURRENT_LIST_DIR}/../../llvm/tools/llvm-amdgpu-*")
if(WAVEFORK_HIP_INCLUDE_DIR)
  list(APPEND own_tools hip-emulate)
endif()
set(first ${llvm_library} llc opt llvm-mc llvm-objdump llvm-readobj llvm-readelf
    llvm-as llvm-dis llvm-config FileCheck count not split-file ${own_tools})
set(last clang clang-linker-wrapper clang-offload-bundler offload-arch
    ${clang_library} clang-resource-headers)
set(others ${WAVEFORK_UPSTREAM_TOOLS} clang-offload-packager llvm-addr2line
    llvm-ranlib llvm-strip)
list(REMOVE_ITEM others ${first} lld ${last})
file(WRITE "${CMAKE_BINARY_DIR}/wavefork-stages.txt"
     "${first}\n${others}\nlld\n${last}\n")
