rushlight_test(swarm SOURCES drawing_test.cpp herd_test.cpp LINK rushlight_test_rig rushlight_scene_file)
