#pragma once

#include <memory>
#include <optional>

#include "graph/graph.hpp"
#include "passes/sky/atmosphere.h"

namespace rushlight::passes {

/// With no images, there is no sky.
struct Atmosphere {
  AtmosphereData values{};
  Image transmittance{};
  Image scattering{};
  Image view{};

  AtmosphereData read_by(Pass& pass) const;
};

/// The tables of one view, each made again only when what it depends on has changed.
class AirTables {
 public:
  /// `graph` must then be submitted.
  Atmosphere for_graph(Graph& graph, const AtmosphereData& values);

 private:
  std::optional<AtmosphereData> filled_for_;
  std::unique_ptr<gpu::Image> transmittance_;
  std::unique_ptr<gpu::Image> scattering_;
  std::unique_ptr<gpu::Image> view_;
};

}  // namespace rushlight::passes
