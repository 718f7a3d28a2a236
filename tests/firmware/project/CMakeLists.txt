cmake_minimum_required(VERSION 3.16)
project(firmware C)

if(plywise_DIR)
  find_package(plywise REQUIRED)
else()
  set(PLYWISE_POOL_TABLE_ENTRIES 100)
  add_subdirectory(../../../capi plywise)
endif()

add_executable(firmware main.c ../../../examples/firmware/c/boards/memory.c)
target_compile_options(firmware PRIVATE -ffreestanding -Wall -Wextra -Werror)
target_link_options(firmware PRIVATE -nostdlib -Wl,--fatal-warnings)
target_link_libraries(firmware PRIVATE plywise::plywise gcc)
