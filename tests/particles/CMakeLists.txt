rushlight_test(particles
  SOURCES blending_test.cpp files_test.cpp forms_test.cpp motion_test.cpp
  LINK rushlight_scene_file rushlight_test_rig)
target_compile_definitions(test_particles PRIVATE RUSHLIGHT_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
