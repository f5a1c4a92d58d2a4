add_library(rushlight INTERFACE)
add_library(Rushlight::Rushlight ALIAS rushlight)
target_include_directories(rushlight INTERFACE "${PROJECT_SOURCE_DIR}/include")
