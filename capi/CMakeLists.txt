# For add_subdirectory and FetchContent. It gives the target plywise::plywise; builder/ does the work.
cmake_minimum_required(VERSION 3.16...3.31)
project(plywise C)

include(cmake/builder.cmake)
include(cmake/compiler-flags.cmake)

option(PLYWISE_INSTALL "Install the archive, its header and its packages with this project." OFF)
set(PLYWISE_RUST_TARGET "${PLYWISE_RUST_TARGET}" CACHE STRING
  "The Rust target. Left empty, it follows the C compiler and its flags.")

plywise_compile_builder(builder)
set(target "${PLYWISE_RUST_TARGET}")
if(NOT target)
  plywise_compiler_flags(flags)
  plywise_run(target "${builder}" target "${CMAKE_C_COMPILER}" ${flags})
endif()
message(STATUS "plywise: building for the Rust target ${target}")

set(out "${CMAKE_CURRENT_BINARY_DIR}")
set(settings "TARGET=${target}" "BUILD=${out}/cargo" "STAGE=${out}/stage" "PREFIX=${out}" "DESTDIR="
  "CARGO=$ENV{CARGO}" "CROSS=$ENV{CROSS}")
foreach(capacity POOL_MAX_NUMBER POOL_MAX_STEP POOL_TABLE_ENTRIES
    BALLS_MAX_TAKE BALLS_MAX_TAKES BALLS_TABLE_ROWS)
  set(name PLYWISE_${capacity})
  set(${name} "${${name}}" CACHE STRING "See plywise.h. Left empty, it has the default there.")
  list(APPEND settings "${name}=${${name}}")
endforeach()

# Built now, so that a mistake shows at once and the package below exists. Each later build asks
# the builder again, which does nothing while all is up to date.
plywise_run(ignored "${builder}" install ${settings})
include("${out}/lib/cmake/plywise/plywise-config.cmake")
set_target_properties(plywise::plywise PROPERTIES IMPORTED_GLOBAL TRUE)
get_target_property(archive plywise::plywise IMPORTED_LOCATION)
add_custom_target(plywise_archive ALL
  COMMAND "${builder}" install ${settings}
  BYPRODUCTS "${archive}" "${out}/include/plywise.h"
  VERBATIM)
add_dependencies(plywise::plywise plywise_archive)

if(PLYWISE_INSTALL)
  install(DIRECTORY "${out}/stage/include" "${out}/stage/lib" DESTINATION .)
endif()
