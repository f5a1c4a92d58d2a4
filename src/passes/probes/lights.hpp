#pragma once

#include "passes/lighting/lighting.hpp"

namespace rushlight::passes {

/// The lights as the probes need them. The camera's shadow maps would not do, since probes see what it does not, so
/// these have small ones of their own.
class ProbeLights {
 public:
  /// Keeps those of `lights` that reach what the probes may see. True if they are not the same as before.
  bool choose(std::span<const KeyedLight> lights, const ProbeLayout& layout);

  /// Something within `changes` has moved; if there are none, it may be anywhere.
  void note_geometry(std::optional<std::span<const Sphere>> changes);
  void forget_shadows() { shadows_.cache = {}; }

  /// The shaders' origin, for all that is done to the probes.
  [[nodiscard]] dvec3 origin() const { return {region_.centre().x, region_.centre().y, region_.max.z}; }

  /// `instances` must be measured from `origin()`.
  Lighting prepare(Graph& graph, const Frame& frame, const Instances& instances, const Box& scene,
                   const Ambient& ambient, bool may_put_off);

 private:
  std::vector<KeyedLight> lights_;
  Box region_;  ///< What the sun's shadow map covers.
  ShadowStore shadows_;
  std::optional<std::vector<Sphere>> unshadowed_changes_;  ///< Those that the maps have not been told of.
  uint updates_ = 0;
};

}  // namespace rushlight::passes
