# Builds the backend with assertions, against libraries that have none.

# A few declarations in the installed headers change with NDEBUG in a way that
# the libraries would not agree with. The backend gets copies that keep them as
# the libraries have them.
set(shadows "${CMAKE_BINARY_DIR}/assertions")
function(shadow_header header from to)
  file(READ "${TREE}/llvm/include/llvm/${header}" original)
  string(REGEX REPLACE "${from}" "${to}" changed "${original}")
  if(changed STREQUAL original)
    message(FATAL_ERROR "${header} no longer has '${from}'")
  endif()
  file(CONFIGURE OUTPUT "${shadows}/llvm/${header}" CONTENT "@changed@" @ONLY)
endfunction()

# A member that changes the layout of every scheduler.
shadow_header(CodeGen/ScheduleDAG.h
  "#ifdef NDEBUG(\n *static const bool StressSched)" "#if 1\\1")
# Members that change the layout of the legalizer's rules.
shadow_header(CodeGen/GlobalISel/LegalizerInfo.h "#ifndef NDEBUG" "#if 0")
# Constants that become options.
shadow_header(CodeGen/MachineScheduler.h
  "#ifndef NDEBUG(\nextern cl::opt<bool> ViewMISchedDAGs)" "#if 0\\1")

add_library(waveforkAssertionSupport OBJECT AssertionSupport.cpp)
set_property(GLOBAL APPEND PROPERTY WAVEFORK_BACKEND waveforkAssertionSupport)

get_property(backend GLOBAL PROPERTY WAVEFORK_BACKEND)
foreach(target IN LISTS backend)
  target_compile_options(${target} PRIVATE -UNDEBUG -O1)
  target_include_directories(${target} BEFORE PRIVATE "${shadows}")
endforeach()

# This file has the options -debug and -debug-only, if built with assertions.
list(APPEND WAVEFORK_LIBRARIES LLVMSupport)
list(APPEND WAVEFORK_SOURCES_LLVMSupport llvm/lib/Support/Debug.cpp)
set_source_files_properties("${TREE}/llvm/lib/Support/Debug.cpp"
                            PROPERTIES COMPILE_OPTIONS -UNDEBUG)
