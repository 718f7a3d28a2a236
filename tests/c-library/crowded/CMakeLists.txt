# A project that gives all its targets what is meant for its own code alone. Each tool is a stand-in
# that fails, so the build succeeds only if plywise takes none of them.
cmake_minimum_required(VERSION 3.16...3.31)
project(crowded ${LANGUAGES})

add_library(common INTERFACE)
file(WRITE "${CMAKE_BINARY_DIR}/own.c" "#error an interface source was inherited\n")
file(WRITE "${CMAKE_BINARY_DIR}/own.h" "#error a precompiled header was inherited\n")
target_sources(common INTERFACE "${CMAKE_BINARY_DIR}/own.c")
target_precompile_headers(common INTERFACE "${CMAKE_BINARY_DIR}/own.h")
target_link_libraries(common INTERFACE plywise::plywise)
target_compile_options(common INTERFACE ${OPTIONS})
link_libraries(common)

set(CMAKE_C_CLANG_TIDY false)
set(CMAKE_CXX_CLANG_TIDY false)
# CMake knows of modules from 3.28 on, and stops if the compiler or the generator cannot scan.
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_SCAN_FOR_MODULES ON)
set(CMAKE_AUTOMOC ON)
set(Qt5Core_VERSION_MAJOR 5)
add_executable(Qt5::moc IMPORTED)
set_target_properties(Qt5::moc PROPERTIES IMPORTED_LOCATION /bin/false)

# The test writes this file, to set plain variables and to delete them again.
include("${CMAKE_BINARY_DIR}/settings.cmake" OPTIONAL)
add_subdirectory(../../../capi plywise)
