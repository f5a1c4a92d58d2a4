#pragma once

#include <cstdint>
#include <map>

#include "passes/material/features.hpp"
#include "renderer/stage/object.hpp"

namespace rushlight::renderer {

/// Sums over all of a scene's objects. They say which passes and variants a frame needs.
struct ObjectCensus {
  std::int64_t instances = 0;
  std::int64_t meshlets = 0;
  std::int64_t cutout = 0;
  std::int64_t blended = 0;
  std::int64_t remapped = 0;
  std::int64_t own_bloom = 0;
  std::int64_t lights = 0;
  std::map<float, std::int64_t> least_roughnesses;  ///< How many instances have each.
  passes::FeatureCount features;
  passes::FeatureCount blended_features;
  passes::FeatureCount vertex_features;

  /// `sign` is 1 for an object that joins, and -1 for one that leaves.
  void count(const Object& object, int sign);

  /// For a `change` to an object's materials, or to whether it plays a baked clip.
  template <class Change>
  void recount(const Object& object, const Change& change) {
    count(object, -1);
    change();
    count(object, 1);
  }
};

/// Infinite if it reflects nothing. A texture may take any roughness down to 0.
float least_roughness_of(const scene::Material& material);

}  // namespace rushlight::renderer
