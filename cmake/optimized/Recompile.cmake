# The steps that put a hot file in the place of its object in the overlay build.

set(backend "llvm/lib/Target/AMDGPU")

# Adds a target whose one object is the source as bitcode, not yet optimised, so
# that the two compiles of it share the parsing. Sets `result` to its name.
function(parse source result)
  string(MAKE_C_IDENTIFIER "${source}" target)
  add_library(${target} OBJECT EXCLUDE_FROM_ALL "${TREE}/${source}")
  target_compile_options(${target} PRIVATE -O3 -w -emit-llvm -Xclang -disable-llvm-passes)
  if(source MATCHES "^${backend}/")
    target_include_directories(${target} PRIVATE
      "${TREE}/${backend}" "${WAVEFORK_PLAIN}/AMDGPU")
  else()
    string(REGEX MATCH "^[^/]+/lib/[^/]+" folder "${source}")
    target_include_directories(${target} PRIVATE "${TREE}/${folder}")
  endif()
  if(source MATCHES "^clang/")
    target_compile_definitions(${target} PRIVATE CLANG_EXPORTS)
  endif()
  # As in upstream's build: this file tests the floating-point exception flags.
  if(source STREQUAL "llvm/lib/Analysis/ConstantFolding.cpp")
    target_compile_options(${target} PRIVATE -ftrapping-math)
  endif()
  set(${result} ${target} PARENT_SCOPE)
endfunction()

# Compiles what `parse` made, and appends the object to the list `kind`.
function(optimize target kind)
  cmake_parse_arguments(ARG "" "" "FLAGS;DEPENDS" ${ARGN})
  file(MAKE_DIRECTORY "${CMAKE_BINARY_DIR}/${kind}")
  set(object "${CMAKE_BINARY_DIR}/${kind}/${target}.o")
  add_custom_command(OUTPUT "${object}"
    COMMAND "${CMAKE_CXX_COMPILER}" -O3 -fPIC -ffunction-sections -fdata-sections
            ${ARG_FLAGS} -c -x ir "$<TARGET_OBJECTS:${target}>" -o "${object}"
    DEPENDS ${target} "$<TARGET_OBJECTS:${target}>" ${ARG_DEPENDS} VERBATIM)
  set(${kind} ${${kind}} "${object}" PARENT_SCOPE)
endfunction()

# Replaces each input in the list `variable` that holds hot files with a copy in
# which their symbols are weak and their constructors gone. The new objects then
# win the link. The old ones stay for the instances of templates that stock
# exports and that the new ones have inlined everywhere.
function(demote_hot_objects variable)
  set(ar "${LLVM_TOOLS_BINARY_DIR}/llvm-ar")
  set(demote "${LLVM_TOOLS_BINARY_DIR}/llvm-objcopy" --weaken
             --remove-section=.init_array* --remove-section=.rela.init_array*)
  set(result "")
  foreach(input IN LISTS ${variable})
    if(NOT input IN_LIST HOT_INPUTS)
      list(APPEND result "${input}")
      continue()
    endif()
    cmake_path(GET input FILENAME name)
    string(MD5 folder "${input}")
    set(folder "${CMAKE_BINARY_DIR}/demoted/${folder}")
    file(MAKE_DIRECTORY "${folder}")

    set(commands COMMAND ${demote} "${input}" "${name}")
    if(input MATCHES "\\.a$")
      set(commands "")
      set(members "")
      foreach(source holder IN ZIP_LISTS HOT_SOURCES HOT_INPUTS)
        if(holder STREQUAL input)
          cmake_path(GET source FILENAME member)
          list(APPEND members ${member}.o)
          list(APPEND commands COMMAND ${demote} ${member}.o)
        endif()
      endforeach()
      set(commands COMMAND "${ar}" x "${input}" ${members} ${commands}
                   COMMAND "${CMAKE_COMMAND}" -E copy "${input}" "${name}"
                   COMMAND "${ar}" r "${name}" ${members})
    endif()
    add_custom_command(OUTPUT "${folder}/${name}" ${commands} DEPENDS "${input}"
      WORKING_DIRECTORY "${folder}" COMMENT "Demoting the hot code in ${name}" VERBATIM)
    list(APPEND result "${folder}/${name}")
  endforeach()
  set(${variable} ${result} PARENT_SCOPE)
endfunction()
