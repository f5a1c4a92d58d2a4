find_package(nlohmann_json REQUIRED)

# The bundled scenes are generated, as ordinary glTF files, from a kit of parts that they share.
rushlight_library(kit
  kit/fire.cpp kit/glb.cpp kit/masonry.cpp kit/mesh.cpp kit/noise.cpp kit/paving.cpp kit/plants.cpp kit/shapes.cpp
  kit/statue.cpp kit/stone.cpp kit/textures.cpp)
target_include_directories(rushlight_kit PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(rushlight_kit PUBLIC rushlight_scene PRIVATE rushlight_export nlohmann_json::nlohmann_json)

rushlight_program(generate_shrine shrine/grounds.cpp shrine/main.cpp shrine/ruin.cpp shrine/sanctuary.cpp)
target_link_libraries(generate_shrine PRIVATE rushlight_kit)

set(shrine "${PROJECT_BINARY_DIR}/content/shrine.glb")
add_custom_command(OUTPUT "${shrine}" COMMAND generate_shrine "${shrine}" DEPENDS generate_shrine
                   COMMENT "Generating the shrine" VERBATIM)
add_custom_target(content ALL DEPENDS "${shrine}")
