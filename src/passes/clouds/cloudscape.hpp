#pragma once

#include <memory>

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

/// A view's cloud shadow map, drawn again only when the clouds, the light or the camera have moved.
class CloudShadowStore {
 public:
  /// `graph` must then be submitted.
  CloudShadow for_graph(Graph& graph, const CloudData& values, dvec3 eye);

 private:
  std::unique_ptr<gpu::Image> map_;
  DrawCloudShadow drawn_{};
};

/// Adds the ambient light.
Cloudscape light_clouds(Graph& graph, const CloudData& values, const Atmosphere& atmosphere, const CloudShadow& shadow);

void capture_clouds(Graph& graph, const Cloudscape& clouds, const Rows& rows);

}  // namespace rushlight::passes
