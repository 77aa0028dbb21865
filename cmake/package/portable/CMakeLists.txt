# The libraries that give the tarball's tools what an older system lacks.
cmake_minimum_required(VERSION 3.25)
project(WaveforkPortable C CXX)

set(CMAKE_BUILD_TYPE Release)
add_compile_options(-Wall -Wextra)

# The version is what keeps other code from binding to these symbols: only a
# reference without a version, as the tools have, takes them.
file(CONFIGURE OUTPUT exports.map CONTENT "WAVEFORK { global: *; };\n")
add_link_options("LINKER:--version-script,${CMAKE_BINARY_DIR}/exports.map"
                 LINKER:--as-needed -s)

add_library(wavefork-glibc SHARED Glibc.c)
add_library(wavefork-libstdcxx SHARED Libstdcxx.cpp ExceptionPointer.c)

# llvm-objdump and llvm-symbolizer call libcurl only to ask a debuginfod server.
set(imports easy_cleanup easy_getinfo easy_init easy_perform easy_setopt
            easy_strerror global_cleanup global_init slist_append slist_free_all)
list(TRANSFORM imports REPLACE "(.+)" "FUNCTION(\"libcurl.so.4\", curl_\\1)")
list(JOIN imports "\n" imports)
file(CONFIGURE OUTPUT LazyImports.inc CONTENT "@imports@\n" @ONLY)
add_library(wavefork-curl SHARED ../../overlay/LazyImports.c)
target_include_directories(wavefork-curl PRIVATE "${CMAKE_BINARY_DIR}")
target_compile_definitions(wavefork-curl PRIVATE VISIBILITY=)
