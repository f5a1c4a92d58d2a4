#pragma once

#include "passes/particles/layer.hpp"

namespace rushlight::passes {

/// Paints the decal particles into the G-buffer, but not onto characters or the swarm.
void stain_surfaces(Graph& graph, const Frame& frame, const ParticleScene& scene, const Instances& instances,
                    const Visibility& visibility, const GBuffer& gbuffer, const PreExposure& pre_exposure);

/// Changes `colour` to what is seen through the particles that distort.
void distort(Graph& graph, const Frame& frame, const ParticleScene& scene, const Image& depth,
             const PreExposure& pre_exposure, const Image& colour);
/// How far that moves each pixel.
Image distortion_shifts(Graph& graph, const Frame& frame, const ParticleScene& scene, const Image& depth,
                        const PreExposure& pre_exposure);

/// Blends a frame's particles into its colour, in place. Call each method once, in this order.
class ParticleBlender {
 public:
  struct Inputs {
    Graph& graph;
    const Frame& frame;
    const ParticleScene& scene;
    const Visibility& visibility;
    const Hidden& hidden;
    SpriteSurroundings around;
  };

  explicit ParticleBlender(const Inputs& inputs);

  /// All the early ones, but for those in front of a transparent surface.
  void draw_behind_transparent(const Image& colour);
  void draw_before_transparent(const Image& colour);
  void draw_late(const Image& colour);

  /// How little of each pixel's past TAA may keep, in this frame and the last. No images if nothing was drawn.
  [[nodiscard]] History<Image> marks() const { return marks_; }

 private:
  void blend(const SpriteLayer& layer, uint part, const Image& colour);

  Inputs in_;
  SpriteLayer early_;
  History<Image> marks_;
};

}  // namespace rushlight::passes
