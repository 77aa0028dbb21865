# CPack reads this once for each kind of package.

if(CPACK_GENERATOR STREQUAL "DEB")
  # A folder of its own, which neither the shell nor the loader searches.
  set(CPACK_PACKAGING_INSTALL_PREFIX /usr/lib/wavefork)
  set(CPACK_PRE_BUILD_SCRIPTS "${CMAKE_CURRENT_LIST_DIR}/DebianLinks.cmake")
  set(CPACK_POST_BUILD_SCRIPTS "${CMAKE_CURRENT_LIST_DIR}/DebianSize.cmake")
endif()
