# A project that installs and exports a static library which links plywise.
cmake_minimum_required(VERSION 3.16)
project(referee C)

add_subdirectory(../../../capi plywise)
add_library(referee STATIC referee.c)
target_compile_options(referee PRIVATE -Wall -Wextra -Werror)
target_link_libraries(referee PRIVATE plywise::plywise)

install(TARGETS referee EXPORT referee-targets)
install(EXPORT referee-targets DESTINATION lib/cmake/referee)
install(FILES referee-config.cmake DESTINATION lib/cmake/referee)
