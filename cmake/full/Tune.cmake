# Makes llvm-project cheaper to compile, once it has defined its targets.

set(WAVEFORK_FULL_DIR "${CMAKE_CURRENT_LIST_DIR}")

# Sets `result` to the headers that most sources in `folder` need.
function(wavefork_common_headers folder result)
  set(support
    llvm/ADT/APFloat.h llvm/ADT/DenseMap.h llvm/ADT/STLExtras.h
    llvm/ADT/SmallString.h llvm/ADT/StringExtras.h llvm/ADT/StringMap.h
    llvm/Support/CommandLine.h llvm/Support/Error.h llvm/Support/FileSystem.h
    llvm/Support/FormatVariadic.h llvm/Support/raw_ostream.h map set)
  set(ir ${support}
    llvm/IR/DebugInfoMetadata.h llvm/IR/Dominators.h llvm/IR/IRBuilder.h
    llvm/IR/IntrinsicInst.h llvm/IR/Module.h llvm/IR/PassManager.h)
  set(analysis ${ir}
    llvm/Analysis/AliasAnalysis.h llvm/Analysis/LoopInfo.h
    llvm/Analysis/OptimizationRemarkEmitter.h llvm/Analysis/ScalarEvolution.h
    llvm/Analysis/TargetLibraryInfo.h llvm/Analysis/TargetTransformInfo.h
    llvm/Analysis/ValueTracking.h)
  set(codegen ${ir}
    llvm/CodeGen/LiveIntervals.h llvm/CodeGen/MachineFrameInfo.h
    llvm/CodeGen/MachineFunctionPass.h llvm/CodeGen/MachineModuleInfo.h
    llvm/CodeGen/MachinePassManager.h llvm/CodeGen/TargetInstrInfo.h
    llvm/CodeGen/TargetLowering.h llvm/Target/TargetMachine.h)
  set(ast ${support}
    clang/AST/ASTContext.h clang/AST/Attr.h clang/AST/DeclObjC.h
    clang/AST/DeclTemplate.h clang/AST/ExprCXX.h clang/Basic/SourceManager.h
    clang/Basic/TargetInfo.h)

  if(folder MATCHES "^llvm/lib/Target/AMDGPU$")
    set(${result} "${WAVEFORK_FULL_DIR}/../overlay/Precompiled.h" PARENT_SCOPE)
    return()
  elseif(folder MATCHES "^llvm/lib/Target/X86$")
    set(headers ${codegen} X86Subtarget.h)
  elseif(folder MATCHES "^llvm/(lib/CodeGen|tools/llvm-reduce)")
    set(headers ${codegen})
  elseif(folder MATCHES "^llvm/lib/(Analysis|Transforms)")
    set(headers ${analysis})
  elseif(folder MATCHES "^llvm/lib/(IR|SandboxIR)$")
    set(headers ${ir})
  elseif(folder MATCHES "^llvm/lib/ExecutionEngine/Orc$")
    set(headers ${support} llvm/ExecutionEngine/Orc/Core.h)
  elseif(folder MATCHES "^clang/lib/CodeGen$")
    set(headers ${ast} CodeGenFunction.h CodeGenModule.h)
  elseif(folder MATCHES "^clang/lib/(Parse|Sema|Serialization)$")
    set(headers ${ast} clang/Lex/Preprocessor.h clang/Sema/Sema.h)
  elseif(folder MATCHES "^clang/lib/(AST|Analysis|Frontend|Index|StaticAnalyzer)")
    set(headers ${ast})
  elseif(folder MATCHES "^clang/lib/Driver$")
    set(headers ${support} clang/Driver/Compilation.h clang/Driver/Driver.h)
  else()
    set(headers ${support})
  endif()
  list(TRANSFORM headers REPLACE "(.+)" "$<$<COMPILE_LANGUAGE:CXX>:<\\1$<ANGLE-R>>")
  set(${result} ${headers} PARENT_SCOPE)
endfunction()

function(wavefork_precompile target directory)
  get_target_property(sources ${target} SOURCES)
  list(FILTER sources INCLUDE REGEX "\\.cpp$")
  list(LENGTH sources count)
  file(RELATIVE_PATH folder "${CMAKE_SOURCE_DIR}/.." "${directory}")
  # With fewer sources, making the header costs more than it saves.
  if(count GREATER 6 AND NOT folder MATCHES "^third-party/")
    wavefork_common_headers("${folder}" headers)
    target_precompile_headers(${target} PRIVATE ${headers})
    set_target_properties(${target} PROPERTIES CXX_COMPILER_LAUNCHER
                          "sh;${WAVEFORK_FULL_DIR}/retry-without-pch.sh")
    if(headers MATCHES "llvm/IR/")
      add_dependencies(${target} intrinsics_gen)
    endif()
  endif()
endfunction()

function(wavefork_tune directory)
  # What llc, TableGen, FileCheck and the interpreter spend their time in.
  set(hot AMDGPU.* Analysis AsmParser CodeGen CodeGenTypes Core FileCheck GlobalISel
      MC MCParser ScalarOpts SelectionDAG Support TableGen.* Target TransformUtils)
  list(JOIN hot "|" hot)
  set(hot "^(obj\\.)?(LLVM(${hot})|clangLex|llvm-amdgpu-.*|.*-tblgen)$")

  get_directory_property(targets DIRECTORY "${directory}" BUILDSYSTEM_TARGETS)
  foreach(target IN LISTS targets)
    get_target_property(type ${target} TYPE)
    if(NOT type MATCHES "^(STATIC_LIBRARY|OBJECT_LIBRARY|EXECUTABLE)$")
      continue()
    endif()
    if(LLVM_ENABLE_ASSERTIONS AND target MATCHES "${hot}")
      target_compile_options(${target} PRIVATE -O1)
    endif()
    if(CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
      wavefork_precompile(${target} "${directory}")
    endif()
  endforeach()

  get_directory_property(children DIRECTORY "${directory}" SUBDIRECTORIES)
  foreach(child IN LISTS children)
    wavefork_tune("${child}")
  endforeach()
endfunction()

cmake_language(DEFER CALL wavefork_tune "${CMAKE_SOURCE_DIR}")
