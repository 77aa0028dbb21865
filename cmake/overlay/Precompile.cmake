# Precompiled headers, which several targets share. Parsing is over half of the
# work of compiling most files.
#
# Upstream's sources are not written for them. If a name in one clashes with a
# header that it does not include, give that file SKIP_PRECOMPILE_HEADERS.

# Compiles `target` with precompiled/<name>.h. The first target with that name
# builds it, so the others must have the same flags.
function(share_precompiled_header target name)
  get_property(owner GLOBAL PROPERTY WAVEFORK_PRECOMPILED_${name})
  if(owner)
    target_precompile_headers(${target} REUSE_FROM ${owner})
    return()
  endif()
  target_precompile_headers(${target} PRIVATE
    "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/precompiled/${name}.h")
  set_property(GLOBAL PROPERTY WAVEFORK_PRECOMPILED_${name} ${target})
endfunction()
