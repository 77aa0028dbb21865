# The upstream tools that both build modes put into bin/.
set(WAVEFORK_UPSTREAM_TOOLS
  clang clang-linker-wrapper clang-offload-bundler llc lld lli llvm-ar llvm-as
  llvm-bcanalyzer llvm-cxxfilt llvm-dis llvm-dwarfdump llvm-extract llvm-link
  llvm-lto llvm-lto2 llvm-mc llvm-mca llvm-nm llvm-objcopy llvm-objdump
  llvm-offload-binary llvm-offload-wrapper llvm-readobj llvm-reduce llvm-size
  llvm-split llvm-symbolizer obj2yaml offload-arch opt yaml2obj)

# Their other names, as NAME=TOOL.
set(WAVEFORK_TOOL_LINKS
  amdgpu-arch=offload-arch clang++=clang clang-cpp=clang
  clang-offload-packager=llvm-offload-binary ld.lld=lld
  llvm-addr2line=llvm-symbolizer llvm-ranlib=llvm-ar llvm-readelf=llvm-readobj
  llvm-strip=llvm-objcopy)
