rushlight_test(motion SOURCES forces_test.cpp vertices_test.cpp LINK rushlight_test_rig)
