#pragma once

#include "passes/particles/draw.hpp"
#include "passes/transparency/transparency.hpp"
#include "renderer/frame.hpp"

namespace rushlight::renderer {

/// What the camera sees, before any light.
struct Surfaces {
  passes::Visibility visibility;
  passes::GBuffer gbuffer;
  passes::Occlusion occlusion;
};

/// Lit and anti-aliased, at the output's size.
struct Resolved {
  graph::Image colour;
  graph::Image to_show = colour;  ///< The same, unless the edges of its highlights have been softened.
};

/// The stages of one frame, and what they share. frame.cpp has them in order.
struct Painter {
  graph::Graph& graph;
  const passes::Frame& frame;
  const Snapshot& scene;
  ViewResources& view;
  Sample sample;
  Output output;
  passes::Hidden hidden;
  passes::PreExposure pre_exposure;

  [[nodiscard]] Surfaces find_surfaces() const;
  [[nodiscard]] passes::Lighting prepare_lights() const;
  [[nodiscard]] Resolved radiance(const Surfaces& seen) const;
  [[nodiscard]] graph::Image develop(const Resolved& resolved, const passes::GBuffer& gbuffer) const;

  // The parts of `radiance`.
  [[nodiscard]] graph::Image light_surfaces(const Surfaces& seen, const passes::Lighting& lighting) const;
  [[nodiscard]] passes::FogVolume add_air(const passes::Painting& painting, const passes::Lighting& lighting) const;
  [[nodiscard]] Resolved anti_alias(graph::Image colour, const graph::Image& reactive, const passes::GBuffer& gbuffer,
                                    const graph::History<graph::Image>& particle_marks) const;
  [[nodiscard]] Resolved add_sample(const graph::Image& colour) const;

  // What a frame tells besides its picture, in inspection.cpp.
  /// The values that `view.mode` names.
  [[nodiscard]] graph::Image buffer(const Surfaces& seen) const;
  void pick(const Surfaces& seen, const graph::Image& values) const;
  void count_workload(const Surfaces& seen, const passes::Lighting& lighting) const;
};

}  // namespace rushlight::renderer
