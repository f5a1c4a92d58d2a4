rushlight_test(sky SOURCES air_test.cpp atmosphere_test.cpp clouds_test.cpp photons.cpp LINK rushlight_test_rig rushlight_scene_file)
