cmake_minimum_required(VERSION 3.13)
project(consumer C CXX)

find_package(plywise 0.5 REQUIRED)
add_compile_options(-Wall -Wextra -pedantic -Werror)

add_executable(in_c capacities.c)
target_link_libraries(in_c PRIVATE plywise::plywise)

configure_file(capacities.c capacities.cpp COPYONLY)
add_executable(in_cpp ${CMAKE_CURRENT_BINARY_DIR}/capacities.cpp)
target_link_libraries(in_cpp PRIVATE plywise::plywise)
