# The overlay build: compile what the series touches, and take everything else
# from the distribution's static libraries.
#
# This project is configured inside the cache, from a copy of cmake/ that lies
# in the patched tree, so no command line depends on where the checkout is.
cmake_minimum_required(VERSION 3.25)
project(WaveforkOverlay C CXX)

option(WAVEFORK_ASSERTIONS "Build the backend with assertions" OFF)

include(Settings.cmake)
find_package(Python3 REQUIRED COMPONENTS Interpreter)

# What to compile outside the backend, derived from the series. It sets
# WAVEFORK_LIBRARIES, WAVEFORK_SOURCES_<library>, WAVEFORK_TOOLS and
# WAVEFORK_RESOURCE_HEADERS.
include("${TREE}/wavefork/Plan.cmake")

include(Precompile.cmake)
include(Backend.cmake)
include(Libraries.cmake)
include(Lld.cmake)
include(Tools.cmake)
