# Adds a target that compiles the builder's probe, and gives its name. CMake compiles the probe with the
# project's own flags, so its object tells the builder which processor those are for. The probe takes
# nothing else that the project means for its own code.
function(plywise_add_probe result language)
  message(STATUS "plywise: the Rust target follows the compiler, unless PLYWISE_RUST_TARGET is set")
  # A new target takes these tools from its scope. Here they end with the function.
  foreach(tool CLANG_TIDY CPPCHECK CPPLINT ICSTAT INCLUDE_WHAT_YOU_USE PVS_STUDIO)
    set(CMAKE_${language}_${tool} "")
  endforeach()
  foreach(feature AUTOMOC AUTORCC AUTOUIC CXX_MODULE_STD CXX_SCAN_FOR_MODULES
      EXPORT_COMPILE_COMMANDS INTERPROCEDURAL_OPTIMIZATION UNITY_BUILD)
    set(CMAKE_${feature} OFF)
  endforeach()

  # If the probe does not compile, the error shows this name, which points to the way out.
  set(name plywise_probe_for_PLYWISE_RUST_TARGET)
  set(source builder/src/probe.c)
  add_library(${name} OBJECT ${source})

  # link_libraries() brings flags, but also sources, precompiled headers and dependencies. A target that
  # is never built inherits all of that, and the probe takes only the flags from it.
  add_library(plywise_inherited_flags OBJECT EXCLUDE_FROM_ALL ${source})
  set_target_properties(${name} PROPERTIES LINK_LIBRARIES "" INTERFACE_LINK_LIBRARIES "")
  foreach(flags COMPILE_DEFINITIONS COMPILE_OPTIONS INCLUDE_DIRECTORIES)
    set_property(TARGET ${name} PROPERTY ${flags} "$<TARGET_PROPERTY:plywise_inherited_flags,${flags}>")
  endforeach()

  # These options come last. They turn off warnings, and any optimisation of the whole program, which
  # would hide the probe's text or remove it.
  set(options "")
  if(CMAKE_${language}_COMPILER_ID MATCHES "Clang")
    set(options -w -fno-lto -fno-whole-program-vtables -fno-sanitize=all)
    # Clang knows this option from version 10, which Apple numbers 12.
    set(version "${CMAKE_${language}_COMPILER_VERSION}")
    if(version VERSION_GREATER_EQUAL 12 OR
        (version VERSION_GREATER_EQUAL 10 AND CMAKE_${language}_COMPILER_ID STREQUAL "Clang"))
      list(APPEND options -fno-virtual-function-elimination)
    endif()
  elseif(CMAKE_${language}_COMPILER_ID STREQUAL "GNU")
    set(options -w -fno-lto -fno-whole-program)
  elseif(MSVC)
    set(options /w /GL-)
  endif()
  set_source_files_properties(${source} PROPERTIES LANGUAGE ${language} COMPILE_OPTIONS "${options}")
  set(${result} ${name} PARENT_SCOPE)
endfunction()

# Gives the size of a pointer. CMake does not find that out for a compiler that a toolchain file has forced.
function(plywise_pointer_bytes result language)
  set(${result} "${CMAKE_SIZEOF_VOID_P}" PARENT_SCOPE)
  if(NOT CMAKE_SIZEOF_VOID_P)
    include(CheckTypeSize)
    include(CMakePushCheckState)
    cmake_reset_check_state()
    set(CMAKE_REQUIRED_QUIET ON)
    set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
    check_type_size("void *" _plywise_pointer_bytes BUILTIN_TYPES_ONLY LANGUAGE ${language})
    set(${result} "${_plywise_pointer_bytes}" PARENT_SCOPE)
  endif()
endfunction()
