rushlight_test(content SOURCES kit_test.cpp outdoors_test.cpp rat_test.cpp wanderer_test.cpp LINK rushlight_kit rushlight_import)
target_compile_definitions(test_content PRIVATE CONTENT_FOLDER="${PROJECT_BINARY_DIR}/content")
add_dependencies(test_content content_beasts content_town content_wanderer)
