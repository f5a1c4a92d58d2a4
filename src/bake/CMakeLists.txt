find_package(meshoptimizer 1.0 REQUIRED)

rushlight_library(bake
  alpha.cpp animal.cpp baked_model.cpp brdf_table.cpp columns.cpp distances.cpp enlarge.cpp environment.cpp floors.cpp
  lods.cpp meshlets.cpp mips.cpp primitive.cpp
  roughness.cpp slopes.cpp tangents.cpp texture_plan.cpp vertices.cpp water_patterns.cpp)
target_link_libraries(rushlight_bake PUBLIC rushlight_scene PRIVATE meshoptimizer::meshoptimizer)
