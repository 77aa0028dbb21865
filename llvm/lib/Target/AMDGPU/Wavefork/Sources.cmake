# Every source in a topic's folder is part of the code generator.
file(GLOB_RECURSE WAVEFORK_SOURCES CONFIGURE_DEPENDS
  RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" "${CMAKE_CURRENT_LIST_DIR}/*.cpp")
