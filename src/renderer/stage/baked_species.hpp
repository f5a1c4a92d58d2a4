#pragma once

#include <memory>

#include "passes/swarm/animals.hpp"
#include "renderer/assets/gpu_model.hpp"

namespace rushlight::renderer {

/// A model and one of its clips, made into a swarm's animal.
struct BakedSpecies {
  /// `degrees` turn it to face +Z. Throws `Error` if the model has no surface, or is too large.
  BakedSpecies(gpu::Device& device, std::shared_ptr<const bake::BakedModel> model, const GpuModel& gpu, uint clip,
               double degrees);

  std::shared_ptr<const bake::BakedModel> source;
  uint animation = 0;
  double turn = 0;
  Heap heap;
  passes::Species species;
};

}  // namespace rushlight::renderer
