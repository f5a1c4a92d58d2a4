rushlight_test(water SOURCES stamps_test.cpp water_test.cpp wetness_test.cpp LINK rushlight_test_rig rushlight_scene_file)
