# The bundled scene files go beside the generated models, where `demo:NAME` finds NAME.toml.
set(scenes_source "${PROJECT_SOURCE_DIR}/content/scenes")
file(GLOB_RECURSE scene_files RELATIVE "${scenes_source}" "${scenes_source}/*")
set(scene_copies "")
foreach(name IN LISTS scene_files)
  set(copy "${PROJECT_BINARY_DIR}/content/${name}")
  add_custom_command(OUTPUT "${copy}" COMMAND "${CMAKE_COMMAND}" -E copy "${scenes_source}/${name}" "${copy}"
                     DEPENDS "${scenes_source}/${name}" COMMENT "Copying ${name}" VERBATIM)
  # A new file changes its folder's date. CONFIGURE_DEPENDS would instead give every build something to do.
  get_filename_component(folder "${scenes_source}/${name}" DIRECTORY)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${folder}")
  list(APPEND scene_copies "${copy}")
endforeach()
add_custom_target(content_scenes DEPENDS ${scene_copies})
add_dependencies(content content_scenes)
