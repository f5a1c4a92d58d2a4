rushlight_test(bake
  SOURCES lods_test.cpp meshlets_test.cpp mips_test.cpp roughness_test.cpp vertices_test.cpp
  LINK rushlight_bake)
