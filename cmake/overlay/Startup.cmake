# Spares the dynamic loader work. For a small kernel, it takes longer than the
# compile.

# Sets `result` to the stock library's dynamic symbols that llvm-nm lists with
# these options.
function(stock_symbols name result)
  execute_process(
    COMMAND "${LLVM_TOOLS_BINARY_DIR}/llvm-nm" --dynamic ${ARGN}
            "${LLVM_LIBRARY_DIR}/lib${name}.so.${SO_VERSION}"
    OUTPUT_VARIABLE symbols COMMAND_ERROR_IS_FATAL ANY)
  string(REGEX REPLACE "(@[^\n]*)?\n" ";" symbols "${symbols}")
  set(${result} ${symbols} PARENT_SCOPE)
endfunction()

# Binds the library's uses of its own functions, virtual tables and type
# information at link time; nothing depends on there being one copy of those.
# Variables stay with the loader: a program may hold the copy that counts.
function(bind_locally target name)
  stock_symbols(${name} variables --defined-only)
  list(FILTER variables EXCLUDE REGEX " [TW] | _ZT[CISTV]")
  list(TRANSFORM variables REPLACE ".* " "")
  list(JOIN variables ";\n" variables)
  set(file "${CMAKE_BINARY_DIR}/${name}.variables")
  file(CONFIGURE OUTPUT "${file}" @ONLY CONTENT "{\n@variables@;\n};\n")
  target_link_options(${target} PRIVATE "LINKER:--dynamic-list,${file}")
  set_property(TARGET ${target} APPEND PROPERTY LINK_DEPENDS "${file}")
endfunction()

# Sets `result` to what to link for Z3, libedit and libxml2. They serve the static
# analyser, interactive tools and Windows manifests, and bring in five more.
function(rarely_used_libraries result)
  if(NOT CMAKE_SYSTEM_PROCESSOR STREQUAL "x86_64")
    set(${result} z3 edit xml2 PARENT_SCOPE)
    return()
  endif()
  execute_process(
    COMMAND "${LLVM_TOOLS_BINARY_DIR}/llvm-readobj" --needed-libs
            "${LLVM_LIBRARY_DIR}/libLLVM.so.${SO_VERSION}"
    OUTPUT_VARIABLE needed COMMAND_ERROR_IS_FATAL ANY)
  stock_symbols(LLVM undefined --undefined-only --just-symbol-name)
  set(libraries z3 edit xml2)
  set(prefixes Z3_ "el_|history" xml)
  set(imports "")
  foreach(library prefix IN ZIP_LISTS libraries prefixes)
    string(REGEX MATCH "lib${library}\\.so[.0-9]*" soname "${needed}")
    set(names ${undefined})
    list(FILTER names INCLUDE REGEX "^(${prefix})")
    list(TRANSFORM names REPLACE "(.+)" "FUNCTION(\"${soname}\", \\1)\n")
    list(TRANSFORM names REPLACE "FUNCTION(.* xmlFree\\))" "DEALLOCATOR\\1")
    string(APPEND imports ${names})
  endforeach()
  set(folder "${CMAKE_BINARY_DIR}/lazy")
  file(CONFIGURE OUTPUT "${folder}/LazyImports.inc" CONTENT "${imports}" @ONLY)
  add_library(waveforkLazyImports STATIC
              "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/LazyImports.c")
  target_include_directories(waveforkLazyImports PRIVATE "${folder}")
  target_compile_options(waveforkLazyImports PRIVATE -O2)
  set(${result} waveforkLazyImports PARENT_SCOPE)
endfunction()
