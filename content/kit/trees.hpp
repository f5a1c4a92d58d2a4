#pragma once

// Trees grow from the origin.

#include <vector>

#include "kit/model.hpp"
#include "kit/random.hpp"

namespace rushlight::kit {

/// Points of (x, y, z, radius), from where it sprouts to its tip.
using Bough = std::vector<vec4>;

struct Habit {
  float height = 7;    ///< Roughly.
  float girth = 0.3F;  ///< The trunk's radius.
  float spread = 1;    ///< How far boughs turn from their parent: 0.6 is a poplar, and 1.3 an old oak.
  vec3 bias{0, 1, 0};  ///< Where twigs tend: up to the light, down in a willow, or aside on a windy hill.
  int forks = 4;
};

/// The trunk, and the boughs and twigs that fork from it over and over.
std::vector<Bough> crown(const Habit& habit, Random& random);

/// They arch from a trunk of this radius into the ground, from `rise` metres up it.
std::vector<Bough> buttress_roots(float girth, float rise, Random& random);

Mesh bark_of(const std::vector<Bough>& boughs);

/// It lies along the boughs that are level enough to hold it.
Mesh snow_along(const std::vector<Bough>& boughs);

/// Beards of moss, for a double-sided material.
Mesh moss_hanging_from(const std::vector<Bough>& boughs, Random& random);

/// A spruce. A `distant` one has a few hundred triangles, and one that is not has every spray.
Model conifer(float height, bool distant, Random& random);

}  // namespace rushlight::kit
