if(NOT TARGET plywise::plywise)
  get_filename_component(_plywise_prefix "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)
  add_library(plywise::plywise STATIC IMPORTED)
  set_target_properties(plywise::plywise PROPERTIES
    IMPORTED_LOCATION "${_plywise_prefix}/lib/@ARCHIVE@"
    INTERFACE_INCLUDE_DIRECTORIES "${_plywise_prefix}/include")
  unset(_plywise_prefix)
endif()
