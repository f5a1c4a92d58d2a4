rushlight_test(fog SOURCES haze_test.cpp rays_test.cpp LINK rushlight_test_rig)
