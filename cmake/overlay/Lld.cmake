# Links lld from the stock archives, with Wavefork as the vendor in its version.

set(folder "${CMAKE_BINARY_DIR}/lld")
file(CONFIGURE OUTPUT "${folder}/VCSVersion.inc" CONTENT "")
set(LLD_VERSION ${LLVM_PACKAGE_VERSION})
configure_file("${TREE}/lld/include/lld/Common/Version.inc.in"
               "${folder}/lld/Common/Version.inc")
set(TOOL_NAME lld)
configure_file("${LLVM_CMAKE_DIR}/llvm-driver-template.cpp.in" "${folder}/main.cpp")

add_executable(waveforkLld "${folder}/main.cpp" "${TREE}/lld/tools/lld/lld.cpp"
               "${TREE}/lld/Common/Version.cpp")
target_include_directories(waveforkLld PRIVATE "${folder}")
target_compile_definitions(waveforkLld PRIVATE LLD_VENDOR="Wavefork")
set(archives COFF ELF MachO MinGW Wasm Common)
list(TRANSFORM archives REPLACE "(.+)" "${LLVM_LIBRARY_DIR}/liblld\\1.a")
target_link_libraries(waveforkLld PRIVATE ${archives} waveforkLLVM z zstd)
target_link_options(waveforkLld PRIVATE LINKER:--strip-debug)
# Plugins of the optimiser may use its symbols.
set_target_properties(waveforkLld PROPERTIES OUTPUT_NAME lld
  RUNTIME_OUTPUT_DIRECTORY "${folder}/bin" ENABLE_EXPORTS ON LINK_DEPENDS_NO_SHARED ON)
install(TARGETS waveforkLld DESTINATION bin)
