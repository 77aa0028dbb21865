# Installs what the packages hold of a finished build, and makes the .deb with CPack.
# `wavefork package` configures this project.
cmake_minimum_required(VERSION 3.25)
project(WaveforkPackage NONE)

set(WAVEFORK_BUILD "" CACHE PATH "The build folder")
set(WAVEFORK_NOTICES "" CACHE PATH "The licences, and the list of dependencies")
set(WAVEFORK_VERSION "" CACHE STRING "The version of the packages")
set(WAVEFORK_ARCHITECTURE "" CACHE STRING "Debian's name for the architecture")
set(WAVEFORK_DEPENDS "" CACHE STRING "Debian's Depends field")

set(root "${CMAKE_CURRENT_SOURCE_DIR}/../..")
set(doc share/doc/wavefork)
set(CMAKE_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE
    GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(programs FILE_PERMISSIONS ${CMAKE_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS})

install(DIRECTORY "${WAVEFORK_BUILD}/bin" DESTINATION . ${programs})
install(DIRECTORY "${WAVEFORK_BUILD}/libexec" DESTINATION . ${programs} OPTIONAL)
foreach(folder amdgcn include lib share)
  # Of the host's runtimes, HIP needs only the builtins.
  install(DIRECTORY "${WAVEFORK_BUILD}/${folder}" DESTINATION .
          REGEX "/lib/clang/[0-9]+/share$" EXCLUDE
          REGEX "/(libclang_rt\\.([^b]|b[^u])|liborc_rt)[^/]*$" EXCLUDE)
endforeach()
install(FILES "${root}/README.md" "${root}/CHANGELOG.md" "${root}/CONTRIBUTING.md"
              "${root}/LICENSE.TXT" DESTINATION ${doc})
install(DIRECTORY "${root}/docs" "${WAVEFORK_NOTICES}/" DESTINATION ${doc})
# The table of differences links to the patches.
install(DIRECTORY "${root}/patches" DESTINATION ${doc} PATTERN expectations EXCLUDE)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME wavefork)
set(CPACK_PACKAGE_VERSION "${WAVEFORK_VERSION}")
set(CPACK_PACKAGE_CONTACT "The Wavefork maintainers")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "LLVM and clang with a patched AMDGPU backend")
set(CPACK_PACKAGE_DESCRIPTION
    "Drop-in llc, clang, ld.lld and libLLVM with fixes for AMD GPUs, an interpreter
for their machine code, and HIP's headers and device libraries. The tools are in
/usr/lib/wavefork/bin, and the system's LLVM is left as it is.")
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    ${CMAKE_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS})
# A folder of its own, which neither the shell nor the loader searches.
set(CPACK_PACKAGING_INSTALL_PREFIX /usr/lib/wavefork)
set(CPACK_PRE_BUILD_SCRIPTS "${CMAKE_CURRENT_SOURCE_DIR}/DebianLinks.cmake")
set(CPACK_POST_BUILD_SCRIPTS "${CMAKE_CURRENT_SOURCE_DIR}/DebianSize.cmake")
set(CPACK_VERBATIM_VARIABLES ON)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE zstd)
set(CPACK_DEBIAN_PACKAGE_ARCHITECTURE "${WAVEFORK_ARCHITECTURE}")
set(CPACK_DEBIAN_PACKAGE_DEPENDS "${WAVEFORK_DEPENDS}")
set(CPACK_DEBIAN_PACKAGE_SECTION devel)

include(CPack)
