find_package(OpenEXR REQUIRED)

rushlight_test(cli
  SOURCES arguments_test.cpp bake_mips_test.cpp refusals_test.cpp render_test.cpp reports_test.cpp
  LINK rushlight_cli_support OpenEXR::OpenEXR)
target_compile_definitions(test_cli PRIVATE
  RUSHLIGHT_PROGRAM="$<TARGET_FILE:rushlight_cli>"
  RUSHLIGHT_BENCH_SPONZA="$<TARGET_FILE:bench_sponza>"
  RUSHLIGHT_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
add_dependencies(test_cli rushlight_cli bench_sponza)
