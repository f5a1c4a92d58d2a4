rushlight_test(terrain_layers SOURCES decals_test.cpp layers_test.cpp pages_test.cpp scene_file_test.cpp
               LINK rushlight_test_rig rushlight_scene_file)
