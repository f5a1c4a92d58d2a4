rushlight_test(setup SOURCES fetch_test.cpp run_test.cpp LINK rushlight_base)
target_compile_definitions(test_setup PRIVATE RUSHLIGHT_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
