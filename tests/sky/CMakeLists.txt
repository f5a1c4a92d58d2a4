rushlight_test(sky SOURCES atmosphere_test.cpp clouds_test.cpp photons.cpp LINK rushlight_test_rig)
