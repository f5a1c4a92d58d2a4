rushlight_library(test_rig support/models.cpp support/pixels.cpp support/rig.cpp)
target_include_directories(rushlight_test_rig PUBLIC "${PROJECT_SOURCE_DIR}/tests")
target_link_libraries(rushlight_test_rig PUBLIC rushlight_renderer GTest::gtest)

rushlight_test(lights SOURCES area_light_test.cpp debug_view_test.cpp soft_shadow_test.cpp LINK rushlight_test_rig)
rushlight_test(indirect SOURCES probe_schedule_test.cpp probes_test.cpp ssr_test.cpp LINK rushlight_test_rig)
rushlight_test(materials
  SOURCES materials/glass_test.cpp materials/layers_test.cpp materials/sheets_test.cpp materials/skin_test.cpp
  LINK rushlight_test_rig
)
rushlight_test(surfaces SOURCES surfaces/changes_test.cpp surfaces/decals_test.cpp surfaces/player_ao_test.cpp
               LINK rushlight_test_rig)
rushlight_test(core
  SOURCES core/display_test.cpp core/lighting_test.cpp core/raster_test.cpp core/scene_test.cpp core/shadows_test.cpp
          core/skinning_test.cpp
  LINK rushlight_test_rig)
