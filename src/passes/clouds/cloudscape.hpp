#pragma once

#include <memory>
#include <optional>

#include "passes/clouds/clouds.h"
#include "passes/clouds/shadow.hpp"
#include "passes/sky/atmosphere.hpp"
#include "passes/sky/light_maps.hpp"

namespace rushlight::passes {

/// The clouds as one graph has them. With no shadow map, there are none.
struct Cloudscape {
  CloudData values{};
  Atmosphere atmosphere{};
  CloudShadow shadow{};
  Buffer<vec4> ambient{};

  explicit operator bool() const { return static_cast<bool>(shadow.map); }
  CloudData read_by(Pass& pass) const;
};

/// A view's cloud shadow map. It drifts with the clouds, so it holds until they change or leave the camera behind.
class CloudShadowStore {
 public:
  /// `drift` is how far the clouds have moved, and `slack` the metres by which the map may be off the camera. `graph`
  /// must then be submitted.
  CloudShadow for_graph(Graph& graph, const CloudData& values, dvec3 eye, dvec3 drift, double slack);
  /// Says that the clouds or their light have changed.
  void distrust() { drawn_at_.reset(); }

 private:
  std::unique_ptr<gpu::Image> map_;
  CloudShadowData layout_{};
  std::optional<dvec3> drawn_at_;  ///< The camera's place among the clouds.
};

/// Adds the ambient light.
Cloudscape light_clouds(Graph& graph, const CloudData& values, const Atmosphere& atmosphere, const CloudShadow& shadow);

void capture_clouds(Graph& graph, const Cloudscape& clouds, const Rows& rows);

}  // namespace rushlight::passes
