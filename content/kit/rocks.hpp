#pragma once

#include "kit/model.hpp"
#include "kit/random.hpp"

namespace rushlight::kit {

/// What is left of a block about the origin after `breaks` pieces have been struck off it.
Mesh broken_rock(vec3 size, int breaks, std::size_t triangles, Random& random);

/// Bedded, jointed and weathered living rock about the origin.
Mesh boulder(vec3 size, std::size_t triangles, Random& random);

/// Fallen blocks, fragments and grit on a mound of earth about the origin.
Model rubble_heap(float radius, float height, Random& random);

/// Shares places at random among meshes, each of which is stored once.
Model scattered(const Material& material, const std::vector<Mesh>& meshes, const std::vector<mat4>& places,
                Random& random);

}  // namespace rushlight::kit
