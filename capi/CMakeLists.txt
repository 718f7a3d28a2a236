# For add_subdirectory and FetchContent. It gives the target plywise::plywise; builder/ does the work.
cmake_minimum_required(VERSION 3.16...3.31)
# Naming C here would give a project that has only C++ this machine's own C compiler.
project(plywise NONE)
if(CMAKE_C_COMPILER_LOADED OR NOT CMAKE_CXX_COMPILER_LOADED)
  set(language C)
else()
  set(language CXX)
endif()
enable_language(${language})

include(cmake/builder.cmake)
include(cmake/probe.cmake)

option(PLYWISE_INSTALL "Install the archive, its header and its packages with this project." OFF)

# A plain variable must not be copied into the cache, where it would outlive the line that sets it.
if(NOT DEFINED PLYWISE_RUST_TARGET)
  set(PLYWISE_RUST_TARGET "" CACHE STRING "The Rust target. Left empty, it follows the compiler.")
endif()

set(out "${CMAKE_CURRENT_BINARY_DIR}")
set(settings "TARGET=${PLYWISE_RUST_TARGET}" "BUILD=${out}/cargo" "STAGE=${out}/stage"
  "PREFIX=${out}" "DESTDIR=" "CROSS=$ENV{CROSS}")
foreach(capacity POOL_MAX_NUMBER POOL_MAX_STEP POOL_TABLE_ENTRIES
    BALLS_MAX_TAKE BALLS_MAX_TAKES BALLS_TABLE_ROWS)
  set(name PLYWISE_${capacity})
  if(NOT DEFINED ${name})
    set(${name} "" CACHE STRING "See plywise.h. Left empty, it has the default there.")
  endif()
  list(APPEND settings "${name}=${${name}}")
endforeach()

# The header comes before the probe is compiled, and AVR has a default capacity of its own.
plywise_pointer_bytes(pointer_bytes ${language})
set(for_header "")
if(NOT PLYWISE_RUST_TARGET AND pointer_bytes EQUAL 2)
  set(for_header TARGET=avr-none)
endif()
plywise_set_up_builder(builder rust_settings ${settings} ${for_header})

set(probe "")
set(system "${PLYWISE_RUST_TARGET}")
if(NOT PLYWISE_RUST_TARGET)
  plywise_add_probe(probe ${language})
  list(APPEND settings "PROBE=$<TARGET_OBJECTS:${probe}>")
  set(system "${CMAKE_${language}_COMPILER_ID} ${CMAKE_${language}_SIMULATE_ID}")
endif()
set(archive "${out}/lib/libplywise.a")
if(system MATCHES "MSVC|-msvc$")
  set(archive "${out}/lib/plywise.lib")
endif()

# Every build asks the builder, which does nothing while all is up to date.
add_custom_target(plywise_archive ALL
  COMMAND "${builder}" install ${settings} ${rust_settings}
  BYPRODUCTS "${archive}"
  COMMENT "Bringing plywise up to date"
  VERBATIM)
if(probe)
  add_dependencies(plywise_archive ${probe})
endif()

add_library(plywise::plywise STATIC IMPORTED GLOBAL)
set_target_properties(plywise::plywise PROPERTIES
  IMPORTED_LOCATION "${archive}"
  INTERFACE_INCLUDE_DIRECTORIES "${out}/include")
add_dependencies(plywise::plywise plywise_archive)

if(PLYWISE_INSTALL)
  install(DIRECTORY "${out}/stage/include" "${out}/stage/lib" DESTINATION .)
endif()
