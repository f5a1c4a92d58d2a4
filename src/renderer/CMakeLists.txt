rushlight_library(renderer
  api/atmosphere.cpp
  api/black_body.cpp
  api/canvas.cpp
  api/capture.cpp
  api/checks.cpp
  api/clouds.cpp
  api/decal.cpp
  api/device.cpp
  api/emitter.cpp
  api/environment.cpp
  api/file_watch.cpp
  api/fog.cpp
  api/material.cpp
  api/mesh.cpp
  api/mips.cpp
  api/model.cpp
  api/navigation.cpp
  api/picking.cpp
  api/scene.cpp
  api/singles.cpp
  api/sky.cpp
  api/swarm.cpp
  api/terrain.cpp
  api/terrain_layer.cpp
  api/texture.cpp
  api/ui_checks.cpp
  api/view.cpp
  api/view_offline.cpp
  api/water.cpp
  api/weather.cpp
  api/window.cpp
  assets/boot_sole.cpp
  assets/context.cpp
  assets/gpu_environment.cpp
  assets/gpu_heights.cpp
  assets/gpu_image.cpp
  assets/gpu_material.cpp
  assets/gpu_model.cpp
  assets/gpu_terrain_material.cpp
  assets/lens_dirt.cpp
  assets/particle_noise.cpp
  assets/studio.cpp
  frame.cpp
  frame_loop.cpp
  frame_loop_insets.cpp
  frame_loop_offline.cpp
  inspection.cpp
  overlay/cover.cpp
  overlay/glyph_store.cpp
  overlay/overlay.cpp
  overlay/shapes.cpp
  workload.cpp
  stage/air_flow.cpp
  stage/appearance.cpp
  stage/baked_clip.cpp
  stage/baked_species.cpp
  stage/census.cpp
  stage/decal_set.cpp
  stage/emitter_set.cpp
  stage/fog_set.cpp
  stage/heavens.cpp
  stage/footprints.cpp
  stage/movers.cpp
  stage/object.cpp
  stage/own_material.cpp
  stage/particles.cpp
  stage/placement.cpp
  stage/probe_boxes.cpp
  stage/restless.cpp
  stage/simulation.cpp
  stage/snapshot.cpp
  stage/stage.cpp
  stage/stage_swarm.cpp
  stage/stage_terrain.cpp
  stage/stage_walls.cpp
  stage/stage_water.cpp
  stage/terrain_palette.cpp
)
target_link_libraries(rushlight_renderer PUBLIC rushlight_passes rushlight_bake rushlight_import rushlight_export)
target_link_libraries(rushlight_renderer PRIVATE rushlight_capture rushlight_ui)

# Programs link this one, and so see the public headers alone.
add_library(rushlight INTERFACE)
add_library(Rushlight::Rushlight ALIAS rushlight)
target_compile_features(rushlight INTERFACE cxx_std_20)
target_include_directories(rushlight INTERFACE "${PROJECT_SOURCE_DIR}/include")
target_link_libraries(rushlight INTERFACE $<LINK_ONLY:rushlight_renderer>)

# For rushlight/window.hpp, which needs Vulkan's headers too.
find_package(Vulkan 1.3 REQUIRED)
add_library(rushlight_window INTERFACE)
add_library(Rushlight::Window ALIAS rushlight_window)
target_link_libraries(rushlight_window INTERFACE rushlight Vulkan::Vulkan)
