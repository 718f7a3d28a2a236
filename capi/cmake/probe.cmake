# Adds a target that compiles the builder's probe, and gives its name. CMake compiles it as it does the
# project's own files, so its object tells the builder which processor those are for.
function(plywise_add_probe result language)
  message(STATUS "plywise: the Rust target follows the compiler, unless PLYWISE_RUST_TARGET is set")
  # If the probe does not compile, the error has this name, and so the way out.
  set(name plywise_probe_for_PLYWISE_RUST_TARGET)
  set(source builder/src/probe.c)
  add_library(${name} OBJECT ${source})
  set_source_files_properties(${source} PROPERTIES LANGUAGE ${language})
  # It takes no warnings, and no link-time optimisation, which would hide its text.
  if(MSVC)
    set_source_files_properties(${source} PROPERTIES COMPILE_OPTIONS "/w;/GL-")
  elseif(CMAKE_${language}_COMPILER_ID MATCHES "GNU|Clang")
    set_source_files_properties(${source} PROPERTIES COMPILE_OPTIONS "-w;-fno-lto")
  endif()
  set(${result} ${name} PARENT_SCOPE)
endfunction()
