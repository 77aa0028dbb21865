cmake_minimum_required(VERSION 3.25)
project(Wavefork NONE)

option(WAVEFORK_FULL "Compile all of llvm-project, not only what is patched" OFF)
option(WAVEFORK_ASSERTIONS "Enable assertions" OFF)
option(WAVEFORK_OPTIMIZE "Recompile the hot files with a profile" OFF)
set(WAVEFORK_SOURCE "" CACHE FILEPATH "LLVM's tarball or checkout; fetched if empty")

include(cmake/Targets.cmake)
