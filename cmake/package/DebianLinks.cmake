# Adds to the staged .deb what it has outside its own folder.

set(usr "${CPACK_TEMPORARY_DIRECTORY}/usr")
file(MAKE_DIRECTORY "${usr}/bin" "${usr}/share/doc")
file(CHMOD "${usr}/bin" "${usr}/share" "${usr}/share/doc"
     PERMISSIONS ${CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS})

# Named like Debian's clang++-22, a form that the tools know their own names in.
foreach(tool clang clang++ hip-emulate hipcc ld.lld llc llvm-amdgpu-check
             llvm-amdgpu-run llvm-objdump opt)
  file(CREATE_LINK ../lib/wavefork/bin/${tool} "${usr}/bin/${tool}-wavefork" SYMBOLIC)
endforeach()
file(CREATE_LINK ../../lib/wavefork/share/doc/wavefork "${usr}/share/doc/wavefork" SYMBOLIC)
