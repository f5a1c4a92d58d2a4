#pragma once

#include <span>
#include <vector>

#include "scene/model.hpp"

namespace rushlight::scene {

struct ClipSample {
  uint animation = 0;  ///< Index into `Model::animations`.
  double seconds = 0;  ///< Any time: the clip loops.
  double weight = 1;
};

/// Both lists have one entry a node.
struct Pose {
  std::vector<dmat4> model_from_node{};
  std::vector<std::vector<float>> morph_weights{};
};

/// Blends clips by weight. The rest pose fills in where a clip has no channel, and where weights sum to less than 1.
Pose pose_of(const Model& model, std::span<const ClipSample> clips);

/// Scales, then rotates, then moves.
dmat4 compose(dvec3 translation, dquat rotation, dvec3 scale);

}  // namespace rushlight::scene
