cmake_minimum_required(VERSION 3.16)
project(user C)

find_package(referee REQUIRED)
add_executable(user user.c)
target_compile_options(user PRIVATE -Wall -Wextra -Werror)
target_link_libraries(user PRIVATE referee)
