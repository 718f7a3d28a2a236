# Compiles the builder while CMake configures, and gives the command that runs it. CMake configures
# again when the builder's sources change.
function(plywise_compile_builder result)
  set(source "${CMAKE_CURRENT_SOURCE_DIR}")
  set(root "${CMAKE_CURRENT_BINARY_DIR}/builder")
  set(cargo cargo)
  if(DEFINED ENV{CARGO})
    separate_arguments(cargo NATIVE_COMMAND "$ENV{CARGO}")
  endif()

  # In a message, an indented line is printed as it is, so a command to paste stays on one line.
  execute_process(COMMAND ${cargo} -vV OUTPUT_VARIABLE facts)
  if(NOT facts MATCHES "release: ([0-9.]+).*host: ([^\r\n]+)")
    message(FATAL_ERROR " plywise: cargo is missing. Install Rust with rustup, and put it on the path.")
  endif()
  set(version "${CMAKE_MATCH_1}")
  set(host "${CMAKE_MATCH_2}")
  if(version VERSION_LESS 1.88)
    message(FATAL_ERROR " plywise needs Rust 1.88 or later, and this is ${version}. Get it with rustup.")
  endif()

  message(STATUS "plywise: compiling the builder. The first time, cargo downloads some crates.")
  # It runs on this machine, so it takes none of the flags that are meant for the target.
  execute_process(
    COMMAND "${CMAKE_COMMAND}" -E env --unset=MAKEFLAGS --unset=RUSTFLAGS CARGO_ENCODED_RUSTFLAGS=
      ${cargo} install --quiet --locked --debug --force --no-track --path "${source}/builder"
      --target "${host}" --root "${root}" --target-dir "${root}"
    WORKING_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}" RESULT_VARIABLE failed ERROR_VARIABLE errors)
  if(failed)
    string(REPLACE "\n" "\n " errors "${errors}")
    message(FATAL_ERROR " ${errors}")
  endif()

  file(GLOB inputs "${source}/builder/src/*.*" "${source}/header/capacities.rs" "${source}/Cargo.lock")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${inputs})
  set(command "${root}/bin/plywise-builder")
  if(DEFINED ENV{RUSTFLAGS})
    # As with CFLAGS, those that CMake was configured with hold for every build.
    list(PREPEND command "${CMAKE_COMMAND}" -E env "RUSTFLAGS=$ENV{RUSTFLAGS}")
  endif()
  set(${result} "${command}" PARENT_SCOPE)
endfunction()
