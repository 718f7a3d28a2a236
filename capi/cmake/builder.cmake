# Compiles the builder while CMake configures, and gives the command that runs it and the cargo that it
# must use. CMake configures again when the builder's sources or the header change.
function(plywise_compile_builder builder_result cargo_result)
  set(source "${CMAKE_CURRENT_SOURCE_DIR}")
  set(root "${CMAKE_CURRENT_BINARY_DIR}/builder")

  # A build may have a shorter PATH, and may configure again. So the tools get their full paths, and
  # are remembered as a C compiler is.
  foreach(tool CARGO RUSTC)
    string(TOLOWER ${tool} command)
    if(NOT "$ENV{${tool}}" STREQUAL "")
      set(command "$ENV{${tool}}")
    elseif(EXISTS "${_plywise_${tool}_path}")
      set(command "\"${_plywise_${tool}_path}\"${_plywise_${tool}_arguments}")
    endif()
    set(${tool}_arguments "")
    get_filename_component(${tool}_path "${command}" PROGRAM PROGRAM_ARGS ${tool}_arguments)
  endforeach()
  separate_arguments(cargo NATIVE_COMMAND "${CARGO_arguments}")
  list(PREPEND cargo "${CARGO_path}")
  if(NOT RUSTC_path)
    get_filename_component(folder "${CARGO_path}" DIRECTORY)
    get_filename_component(RUSTC_path "${folder}/rustc" PROGRAM)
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

  foreach(name CARGO_path CARGO_arguments RUSTC_path)
    set(_plywise_${name} "${${name}}" CACHE INTERNAL "")
  endforeach()

  message(STATUS "plywise: compiling the builder. The first time, cargo downloads some crates.")
  # It runs on this machine, so it takes none of the flags that are meant for the target.
  execute_process(
    COMMAND "${CMAKE_COMMAND}" -E env --unset=MAKEFLAGS --unset=RUSTFLAGS CARGO_ENCODED_RUSTFLAGS=
      "RUSTC=${RUSTC_path}"
      ${cargo} install --quiet --locked --debug --force --no-track --path "${source}/builder"
      --target "${host}" --root "${root}" --target-dir "${root}"
    WORKING_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}" RESULT_VARIABLE failed ERROR_VARIABLE errors)
  if(failed)
    string(REPLACE "\n" "\n " errors "${errors}")
    message(FATAL_ERROR " ${errors}")
  endif()

  file(GLOB inputs "${source}/builder/src/*.*" "${source}/build-script/capacities.rs" "${source}/Cargo.lock"
    "${source}/include/plywise.h")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${inputs})
  set(builder "${CMAKE_COMMAND}" -E env "RUSTC=${RUSTC_path}")
  if(DEFINED ENV{RUSTFLAGS})
    # As with CFLAGS, those that CMake was configured with hold for every build.
    list(APPEND builder "RUSTFLAGS=$ENV{RUSTFLAGS}")
  endif()
  set(${builder_result} ${builder} "${root}/bin/plywise-builder" PARENT_SCOPE)
  set(${cargo_result} "${CARGO_path}${CARGO_arguments}" PARENT_SCOPE)
endfunction()
