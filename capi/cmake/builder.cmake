# Compiles the builder while CMake configures, and has it write the header for the settings in the further
# arguments. Gives the builder's path, and the settings that name the Rust to use. CMake configures again
# when the builder's sources or the header change.
#
# A build may have a shorter PATH or fewer variables, and may configure again. So once the tools have
# worked, they are remembered by their full paths, as a C compiler is.
function(plywise_set_up_builder builder_result settings_result)
  set(source "${CMAKE_CURRENT_SOURCE_DIR}")
  set(root "${CMAKE_CURRENT_BINARY_DIR}/builder")

  set(command cargo)
  if(NOT "$ENV{CARGO}" STREQUAL "")
    set(command "$ENV{CARGO}")
  elseif(EXISTS "${_plywise_CARGO_path}")
    set(command "\"${_plywise_CARGO_path}\"${_plywise_CARGO_arguments}")
  endif()
  set(CARGO_arguments "")
  get_filename_component(CARGO_path "${command}" PROGRAM PROGRAM_ARGS CARGO_arguments)
  separate_arguments(cargo NATIVE_COMMAND "${CARGO_arguments}")
  list(PREPEND cargo "${CARGO_path}")

  # If rustc stays empty, the builder chooses it. A remembered rustc goes only with its own cargo.
  set(rustc "")
  if(NOT "$ENV{RUSTC}" STREQUAL "")
    get_filename_component(rustc "$ENV{RUSTC}" PROGRAM)
    if(NOT rustc)
      message(FATAL_ERROR " plywise: $ENV{RUSTC} is missing. Set RUSTC to a Rust compiler, or unset it.")
    endif()
  elseif(CARGO_path STREQUAL _plywise_CARGO_path AND EXISTS "${_plywise_rustc}")
    set(rustc "${_plywise_rustc}")
  endif()

  # The values that CMake was last given hold for every build. Each variable is NAME=VALUE, or empty.
  foreach(name RUSTFLAGS RUSTUP_TOOLCHAIN)
    set(${name} "${_plywise_${name}}")
    if(DEFINED ENV{${name}})
      set(${name} "${name}=$ENV{${name}}")
    endif()
  endforeach()

  # The builder runs on this machine, so it takes none of the flags that are meant for the target.
  set(environment --unset=MAKEFLAGS --unset=RUSTFLAGS CARGO_ENCODED_RUSTFLAGS= ${RUSTUP_TOOLCHAIN})
  # The builder cannot choose the rustc that compiles it, so this prefers the one beside cargo, as it would.
  set(first_rustc "${rustc}")
  if(NOT rustc AND CARGO_path MATCHES "^(.*)/cargo(\\.exe)?$")
    get_filename_component(first_rustc "${CMAKE_MATCH_1}/rustc" PROGRAM)
  endif()
  if(first_rustc)
    list(APPEND environment "RUSTC=${first_rustc}")
  endif()
  # `-E env` would take a program whose path has `=` for a variable, so `-E chdir` starts cargo.
  list(PREPEND cargo "${CMAKE_COMMAND}" -E env ${environment}
    "${CMAKE_COMMAND}" -E chdir "${CMAKE_CURRENT_BINARY_DIR}")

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
  plywise_run(unused ${cargo} install --quiet --locked --debug --force --no-track
    --path "${source}/builder" --target "${host}" --root "${root}" --target-dir "${root}")
  set(builder "${root}/bin/plywise-builder")
  set(settings "CARGO=${CARGO_path}${CARGO_arguments}" ${RUSTFLAGS} ${RUSTUP_TOOLCHAIN})

  # Editors and try_compile read the header before any build.
  plywise_run(rustc "${builder}" configure ${settings} "RUSTC=${rustc}" ${ARGN})
  foreach(name CARGO_path CARGO_arguments rustc RUSTFLAGS RUSTUP_TOOLCHAIN)
    set(_plywise_${name} "${${name}}" CACHE INTERNAL "")
  endforeach()

  file(GLOB inputs "${source}/builder/src/*.*" "${source}/build-script/capacities.rs"
    "${source}/Cargo.lock" "${source}/include/plywise.h")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${inputs})
  set(${builder_result} "${builder}" PARENT_SCOPE)
  set(${settings_result} ${settings} "RUSTC=${rustc}" PARENT_SCOPE)
endfunction()

# Runs a command, and gives what it printed. If it fails, CMake stops with its errors.
function(plywise_run result)
  execute_process(COMMAND ${ARGN} OUTPUT_VARIABLE output RESULT_VARIABLE failed ERROR_VARIABLE errors)
  if(failed)
    string(REPLACE "\n" "\n " errors "${errors}")
    message(FATAL_ERROR " ${errors}")
  endif()
  set(${result} "${output}" PARENT_SCOPE)
endfunction()
