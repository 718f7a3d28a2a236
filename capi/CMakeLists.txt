# For add_subdirectory and FetchContent. It gives the target plywise::plywise.
cmake_minimum_required(VERSION 3.16)
project(plywise C)

include(packaging/rust-target.cmake)

set(PLYWISE_RUST_TARGET "${PLYWISE_RUST_TARGET}" CACHE STRING
  "The Rust target. Left empty, it follows the C compiler and its flags.")
set(target "${PLYWISE_RUST_TARGET}")
if(NOT target)
  plywise_rust_target(target)
endif()
execute_process(COMMAND sh "${CMAKE_CURRENT_SOURCE_DIR}/rustflags" "${target}"
  RESULT_VARIABLE failed OUTPUT_QUIET ERROR_VARIABLE advice)
if(failed)
  # An indented line is printed as it is, so the command stays on one line.
  string(REPLACE "\n" "\n " advice "${advice}")
  message(FATAL_ERROR " plywise: ${advice}")
endif()
message(STATUS "plywise: building for the Rust target ${target}")

set(environment "AR=${CMAKE_AR}")
foreach(capacity POOL_MAX_NUMBER POOL_MAX_STEP POOL_TABLE_ENTRIES
    BALLS_MAX_TAKE BALLS_MAX_TAKES BALLS_TABLE_ROWS)
  set(name PLYWISE_${capacity})
  set(${name} "${${name}}" CACHE STRING "See plywise.h. Left empty, it has the default there.")
  list(APPEND environment "${name}=${${name}}")
endforeach()

# It runs in every build, because only cargo knows what is out of date. Unchanged files keep their times.
set(stage "${CMAKE_CURRENT_BINARY_DIR}/stage")
set(built "${CMAKE_CURRENT_BINARY_DIR}/lib/libplywise.a")
set(header "${CMAKE_CURRENT_BINARY_DIR}/include/plywise.h")
file(MAKE_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}/include" "${CMAKE_CURRENT_BINARY_DIR}/lib")
add_custom_target(plywise_archive
  COMMAND "${CMAKE_COMMAND}" -E env --unset=MAKEFLAGS ${environment}
    sh "${CMAKE_CURRENT_SOURCE_DIR}/stage" "${target}" "${CMAKE_CURRENT_BINARY_DIR}/cargo" "${stage}"
  COMMAND "${CMAKE_COMMAND}" -E copy_if_different "${stage}/lib/libplywise.a" "${built}"
  COMMAND "${CMAKE_COMMAND}" -E copy_if_different "${stage}/include/plywise.h" "${header}"
  BYPRODUCTS "${built}" "${header}"
  VERBATIM)

add_library(plywise::plywise STATIC IMPORTED GLOBAL)
set_target_properties(plywise::plywise PROPERTIES
  IMPORTED_LOCATION "${built}"
  INTERFACE_INCLUDE_DIRECTORIES "${CMAKE_CURRENT_BINARY_DIR}/include")
add_dependencies(plywise::plywise plywise_archive)
