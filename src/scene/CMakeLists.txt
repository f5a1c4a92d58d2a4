rushlight_library(scene camera.cpp height_field.cpp land.cpp pose.cpp settings.cpp)
target_link_libraries(rushlight_scene PUBLIC rushlight_base)
