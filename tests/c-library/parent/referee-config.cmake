include(CMakeFindDependencyMacro)
find_dependency(plywise)
include("${CMAKE_CURRENT_LIST_DIR}/referee-targets.cmake")
