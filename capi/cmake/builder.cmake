# Compiling and running the builder while CMake configures.

# Gives what a command prints, or stops with its errors.
function(plywise_run result)
  execute_process(COMMAND ${ARGN} WORKING_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}"
    RESULT_VARIABLE failed OUTPUT_VARIABLE output ERROR_VARIABLE errors
    OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_STRIP_TRAILING_WHITESPACE)
  if(failed)
    # An indented line is printed as it is, so a command to paste stays on one line.
    string(REPLACE "\n" "\n " errors "${errors}")
    message(FATAL_ERROR " ${errors}")
  endif()
  set(${result} "${output}" PARENT_SCOPE)
endfunction()

# Gives the builder's path. CMake configures again when its sources change.
function(plywise_compile_builder result)
  set(cargo cargo)
  if(DEFINED ENV{CARGO})
    separate_arguments(cargo NATIVE_COMMAND "$ENV{CARGO}")
  endif()
  execute_process(COMMAND ${cargo} --version RESULT_VARIABLE missing OUTPUT_QUIET)
  if(missing)
    message(FATAL_ERROR " plywise: cargo is missing. Install Rust with rustup, and put it on the path.")
  endif()

  message(STATUS "plywise: compiling the builder. The first time, cargo downloads some crates.")
  set(source "${CMAKE_CURRENT_SOURCE_DIR}")
  set(root "${CMAKE_CURRENT_BINARY_DIR}/builder")
  plywise_run(host rustc --print host-tuple)
  # It runs on this machine, so it takes none of the flags that are meant for the target.
  plywise_run(ignored "${CMAKE_COMMAND}" -E env --unset=MAKEFLAGS --unset=RUSTFLAGS
    CARGO_ENCODED_RUSTFLAGS= ${cargo} install --quiet --locked --debug --force --no-track
    --path "${source}/builder" --target "${host}" --root "${root}" --target-dir "${root}")

  file(GLOB inputs "${source}/builder/src/*.*" "${source}/header/capacities.rs" "${source}/Cargo.lock")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${inputs})
  set(${result} "${root}/bin/plywise-builder" PARENT_SCOPE)
endfunction()
