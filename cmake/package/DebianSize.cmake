# Corrects the Installed-Size of the finished .deb. CPack counts each symbolic link
# as large as its target, and has no setting for the field.

set(folder "${CPACK_TOPLEVEL_DIRECTORY}/control-files")
function(run)
  execute_process(COMMAND ${ARGN} WORKING_DIRECTORY "${CPACK_TOPLEVEL_DIRECTORY}"
                  COMMAND_ERROR_IS_FATAL ANY OUTPUT_VARIABLE output)
  set(output "${output}" PARENT_SCOPE)
endfunction()

run(du --summarize --apparent-size --block-size=1K "${CPACK_TEMPORARY_DIRECTORY}/usr")
string(REGEX MATCH "^[0-9]+" size "${output}")

run(dpkg-deb --control "${CPACK_PACKAGE_FILES}" "${folder}")
file(READ "${folder}/control" control)
string(REGEX REPLACE "\nInstalled-Size: [0-9]+" "\nInstalled-Size: ${size}"
       control "${control}")
file(WRITE "${folder}/control" "${control}")

# Only this member is replaced, so the data is not compressed again.
run(ar t "${CPACK_PACKAGE_FILES}")
string(REGEX MATCH "control\\.tar[.a-z]*" member "${output}")
run(tar --create --auto-compress --file "${member}" --owner=root:0 --group=root:0
    --sort=name --directory "${folder}" .)
run(ar rD "${CPACK_PACKAGE_FILES}" "${member}")
