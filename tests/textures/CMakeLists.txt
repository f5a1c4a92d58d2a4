rushlight_test(textures SOURCES blocks_test.cpp highlights_test.cpp mips_files_test.cpp LINK rushlight_renderer)
