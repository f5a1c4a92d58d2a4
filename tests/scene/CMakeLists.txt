rushlight_test(scene SOURCES camera_test.cpp pose_test.cpp settings_test.cpp LINK rushlight_scene)
