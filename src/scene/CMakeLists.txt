rushlight_library(scene camera.cpp pose.cpp)
target_link_libraries(rushlight_scene PUBLIC rushlight_base)
