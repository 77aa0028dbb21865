# The HIP example as a CMake project. See ../hip.md.
cmake_minimum_required(VERSION 3.21)
project(Saxpy LANGUAGES HIP)

add_executable(saxpy saxpy.hip)
